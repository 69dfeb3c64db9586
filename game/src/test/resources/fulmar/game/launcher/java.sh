# Stands in for java: prints how it was started, a word to a line.
printf '%s\n' "program=$0" "folder=$(pwd -P)" "charmap=$(locale charmap)" "$@"
exit "${GAME_STATUS:-0}"
