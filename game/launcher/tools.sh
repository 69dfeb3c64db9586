# shellcheck shell=bash
# Finds what the build and the tests need. Each `has_NAME` succeeds if NAME is on this machine.
# shellcheck disable=SC2034,SC2154 # Variables are shared with ../../fulmar, which sources this.

# What is put before the system's own folders, so that a test can stand in for the machine.
sysroot=${FULMAR_SYSROOT-}
user_home=${HOME:-$root/target}
# Where tools from conda-forge go.
own_tools=${XDG_DATA_HOME:-$user_home/.local/share}/fulmar/tools

on_path() {
  type -P -- "$1" >/dev/null
}

any_exists() {
  local file
  for file in "$@"; do
    [[ ! -e $file ]] || return 0
  done
  return 1
}

# Sets `jdk` to the first of the given folders that holds Java 25 with its compiler.
# The version is read from a file, because starting each JVM to ask it would be slow.
pick_jdk() {
  local folder version=$'(^|\n)JAVA_VERSION="25[".+-]'
  for folder in "$@"; do
    if [[ -x $folder/bin/java && -x $folder/bin/javac && -r $folder/release ]] &&
      [[ $(<"$folder/release") =~ $version ]]; then
      jdk=$(cd -P -- "$folder" && pwd)
      return
    fi
  done
  return 1
}

has_jdk() {
  [[ -n ${JAVA_HOME-} ]] && pick_jdk "$JAVA_HOME" && return
  local program
  while IFS= read -r program; do
    resolve "$program"
    pick_jdk "${resolved%/*}/.." && return
  done < <(type -aP javac java)
  pick_jdk \
    "$sysroot"/usr/{lib/jvm,lib64/jvm,java}/* \
    "$sysroot"/opt/{java/*,*jdk*} \
    {"$sysroot","$user_home"}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    "$sysroot"/{opt/homebrew,usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "$sysroot"/home/linuxbrew/.linuxbrew/opt/openjdk*/libexec \
    "${SDKMAN_DIR:-$user_home/.sdkman}"/candidates/java/* \
    "$user_home"/{.jdks,.asdf/installs/java,.local/share/mise/installs/java}/* \
    "$own_tools"/jdk/lib/jvm
}

# Sets `mvn`.
has_maven() {
  for mvn in "$(type -P mvn)" "${MAVEN_HOME:-$own_tools/maven}/bin/mvn" \
    "${SDKMAN_DIR:-$user_home/.sdkman}/candidates/maven/current/bin/mvn" \
    "$sysroot/usr/share/maven/bin/mvn" "$own_tools/maven/bin/mvn"; do
    if [[ -x $mvn ]]; then
      [[ $mvn == /* ]] || mvn=$PWD/$mvn
      return
    fi
  done
  return 1
}

has_loader() {
  any_exists "$sysroot"/usr/{,local/}lib{,64,/*-linux-*}/libvulkan.so.1
}

# The tests draw with Mesa's software driver, since Xvfb has no GPU behind it.
has_driver() {
  any_exists "$sysroot"/{etc,usr/share,usr/local/share}/vulkan/icd.d/lvp_icd*.json
}

has_validation() {
  local layer=vulkan/explicit_layer.d/VkLayer_khronos_validation.json
  any_exists "$sysroot"/{etc,usr/share,usr/local/share,opt/homebrew/share}/"$layer" \
    ${VULKAN_SDK:+"$VULKAN_SDK/share/$layer"}
}

has_xvfb() {
  on_path Xvfb
}

has_xdotool() {
  on_path xdotool
}
