# shellcheck shell=bash
# Runs Maven, and decides when the game must be built again.
# shellcheck disable=SC2154 # Variables are shared with ../../fulmar, which sources this.

state=$root/target/launcher

# The modules, in the order in which they are built.
modules=()
module_element='<module>(.*)</module>'
while IFS= read -r line; do
  if [[ $line =~ $module_element ]]; then modules+=("${BASH_REMATCH[1]}"); fi
done <"$root/pom.xml"

# Waits until no other launcher holds the lock $1. The system lets go of it when its holder ends,
# however that happens. A checkout that cannot be written needs no lock: nothing is built in it.
lock() {
  { mkdir -p "$state" && : >>"$state/$1.lock"; } 2>/dev/null || return 0
  exec 9>>"$state/$1.lock"
  local now=(flock -n 9) later=(flock 9)
  if ! on_path flock; then
    # macOS has no flock program, but its Perl has the call.
    on_path perl || return 0
    now=(perl -e 'open(F, ">&=9"); exit !flock(F, 6)')
    later=(perl -e 'open(F, ">&=9"); exit !flock(F, 2)')
  fi
  if ! "${now[@]}"; then
    say 'Waiting for another build of Fulmar...'
    "${later[@]}" || true
  fi
}

unlock() {
  exec 9>&-
}

maven() {
  # Maven's own libraries would otherwise draw warnings from Java 25.
  local quiet='--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow'
  (
    cd "$root" || exit
    JAVA_HOME=$jdk MAVEN_OPTS="$quiet ${MAVEN_OPTS-}" \
      "$mvn" --batch-mode --no-transfer-progress "$@" </dev/null
  )
}

# Maven keeps the output of deleted files, and a deleted test or content file must not count.
discard_checked_classes() {
  local module
  for module in "${modules[@]}"; do
    rm -rf "$root/$module"/target/{classes,test-classes,generated-sources,maven-status,surefire-reports}
  done
}

# A line of "checksum size path" for all that goes into the game. Contents are compared and not
# times, so that neither a restored file nor a wrong clock misleads.
list_sources() {
  local module input inputs=(pom.xml .mvn/jvm.config)
  cd "$root" || return
  for module in "${modules[@]}"; do
    for input in "$module"/{pom.xml,src/main,content}; do
      [[ ! -e $input ]] || inputs+=("$input")
    done
  done
  # The class path is absolute, so a checkout that has moved is a change too.
  echo "0 0 $root"
  # An editor's file may go while it is being read; one that matters is for Maven to miss.
  find -L "${inputs[@]}" -type f ! -name '.*' ! -name '*~' -exec cksum {} + 2>/dev/null |
    LC_ALL=C sort || true
}

# Discards the first module whose output cannot be trusted, and those built after it. Content and
# shaders that are new or edited need only be copied, which spares the compiler.
discard_stale() {
  local changed path module stale='' touched=' '
  changed=$(printf '%s\n%s\n' "$1" "$2" | LC_ALL=C sort | LC_ALL=C uniq -u)
  while read -r _ _ path; do
    if [[ $path == *.java || $path == */pom.xml || ! -e $root/$path ]]; then
      touched+="${path%%/*} "
    fi
    [[ $path != /* && $path != pom.xml && $path != .mvn/* ]] || stale=yes
  done <<<"$changed"
  for module in "${modules[@]}"; do
    [[ $touched != *" $module "* ]] || stale=yes
    rm -f "$root/$module/target/play/class-path"
    [[ ! $stale ]] || rm -rf "$root/$module/target/play"
  done
}

# Sets `class_path` for the module $1, and succeeds if all of it is there.
read_class_path() {
  local output=$root/$1/target/play entry entries
  [[ -s $output/class-path ]] || return
  class_path=$output/classes:$(<"$output/class-path")
  IFS=: read -r -a entries <<<"$class_path"
  for entry in "${entries[@]}"; do
    [[ -e $entry ]] || return
  done
}

build_if_changed() {
  local sources known='' log=$state/build.log
  sources=$(list_sources)
  [[ ! -f $state/sources ]] || known=$(<"$state/sources")
  if [[ $sources == "$known" ]] && read_class_path "$1"; then
    return
  fi

  { : >"$log"; } 2>/dev/null ||
    fail 3 "Cannot build in $root, which is not writable. Copy it to a folder of your own."
  need maven
  say 'Building Fulmar...'
  discard_stale "$known" "$sources"
  printf '%s\n' "$sources" >"$state/sources"
  # A build is over before the optimising compiler could pay for itself.
  if MAVEN_OPTS="-XX:TieredStopAtLevel=1 ${MAVEN_OPTS-}" \
    maven --quiet -Dplay --projects "$1" --also-make process-classes >"$log" 2>&1 &&
    read_class_path "$1"; then
    return
  fi

  rm -f "$root/$1/target/play/class-path"
  cat "$log" >&2
  if grep -qE 'Could not transfer|could not be resolved|Could not resolve' "$log"; then
    fail 3 "Maven could not download Fulmar's libraries. Check the network and any proxy, then try again."
  fi
  fail 1 'The build failed; the reason is above.'
}
