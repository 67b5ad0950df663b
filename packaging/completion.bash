# shellcheck shell=bash
# Completes commands and options from `inlay --help`, and leaves the rest to the shell.

_inlay() {
  local word=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]} choices
  if ((COMP_CWORD == 1)); then
    choices=$("$1" --help | sed -n '/^Subcommands:/,/^$/s/^  \([^ ]\+\).*/\1/p')
  elif [[ $word != -* ]]; then
    return
  elif [[ $command =~ ^(cc|c\+\+|cargo|flags)$ ]]; then
    choices=$("$1" --help | grep -oE -- '--inlay-[a-z-]+=?')
  else
    choices=$("$1" "$command" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]+')
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
  [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null
}

complete -o default -F _inlay inlay
