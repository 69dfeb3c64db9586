# Stands in for sudo: notes that it was used, and runs the command as the same user.
echo "sudo $1" >>"$MACHINE/calls"
[ "$1" != -n ] || shift
exec "$@"
