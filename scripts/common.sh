# shellcheck shell=bash
# Sourced by the scripts beside it: installs what is missing, and builds.

set -euo pipefail

root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")

say() { echo "scripts/${0##*/}: $*" >&2; }

die() {
  say "error: $*"
  exit 1
}

# Prints the named lists of scripts/packages.
package_lists() {
  local name
  for name; do cat "$root/scripts/packages/$name.txt"; done
}

# Prints those of the packages on standard input that are not installed.
missing_packages() {
  comm -23 <(sort -u) <(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' |
    sed -n 's/^installed //p' | sort -u)
}

# Installs the packages that are named in $1, one on each line.
install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    die "this script needs Debian; elsewhere, install the like of: $(xargs <<<"$1")"
  fi
  local missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  mapfile -t missing < <(missing_packages <<<"$1")
  ((${#missing[@]})) || return 0

  if (($(id -u) != 0)); then
    command -v sudo >/dev/null || die "as root, run: apt-get install ${missing[*]}"
    apt=(sudo "${apt[@]}")
  fi
  say "installing ${missing[*]}"
  # One broken source fails the update, though ours may be among those that worked.
  quietly "${apt[@]}" update || true
  quietly "${apt[@]}" install -y --no-install-recommends "${missing[@]}" ||
    die "apt-get failed; on Debian 12, LLVM 22 needs the bookworm-security source"
}

# Shows what a command prints only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) && return
  echo "$output" >&2
  return 1
}

# Builds the target $1. Further arguments are for configuring.
build() (
  cd "$root"
  quietly cmake --preset release "${@:2}"
  cmake --build --preset release --target "$1" >&2
)
