# Stands in for every package manager. It offers the packages named in $OFFERS, and installing one
# copies its files out of $MACHINE/packages.
name=${0##*/}
case "$name $*" in
  'apt-cache '* | 'dnf --quiet info '* | 'pacman -Si '* | 'zypper '*' search '* | 'brew info '* | 'winget show '*)
    for word in "$@"; do
      case " $OFFERS " in *" $word "*) exit 0 ;; esac
    done
    exit 1
    ;;
esac
echo "$name $*" >>"$MACHINE/calls"
echo "$name speaks"
[ -z "$INSTALL_FAILS" ] || exit 1
into=$MACHINE
for word in "$@"; do
  [ "$previous" != -p ] || into=$word
  previous=$word
  package=$MACHINE/packages/$word
  [ "$into" = "$MACHINE" ] || package=$MACHINE/packages/conda-$word
  if [ -d "$package" ]; then
    mkdir -p "$into"
    cp -R "$package/." "$into"
  fi
done
