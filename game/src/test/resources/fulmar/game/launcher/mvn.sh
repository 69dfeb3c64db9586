# Stands in for Maven: a play build leaves classes and a class path, as the real one does.
echo "mvn $*" >>"$MACHINE/calls"
echo "Maven speaks, on $JAVA_HOME"
while [ -e "$MACHINE/gate" ]; do sleep 0.05; done
if [ -n "$MAVEN_FAILS" ]; then
  echo "$MAVEN_FAILS"
  exit 1
fi
case $* in
  *-Dplay*'--projects benchmarks'*) modules='assets game benchmarks' ;;
  *-Dplay*) modules='assets game' ;;
  *) exit 0 ;;
esac
for module in $modules; do
  mkdir -p "$module/target/play/classes"
  printf '%s' "$PWD/assets/target/play/classes" >"$module/target/play/class-path"
done
