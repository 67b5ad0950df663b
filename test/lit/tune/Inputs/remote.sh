#!/bin/bash
# Runs the script $3, unless it names a file of the tuning that is in neither list.
set -eu
grep -o '/[^ @=]*\.work/[^ ]*' "$3" | while read -r path; do
  [[ -d $path || $path == *.d || ,$1,$2, == *,$path,* ]]
done
exec "$3"
