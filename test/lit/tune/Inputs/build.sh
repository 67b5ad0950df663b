#!/bin/sh
# Builds and runs the project. The arguments are the inlay command and more flags.
set -e
inlay=$1
shift
"$inlay" c++ -Oz -ffunction-sections -fuse-ld=lld -Wl,--gc-sections one.cpp two.cpp main.cpp -o program "$@"
./program
