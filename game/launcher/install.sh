# shellcheck shell=bash
# Installs what is missing, with the system's package manager or else from conda-forge.
# shellcheck disable=SC2154 # Variables are shared with ../../fulmar, which sources this.

title_of() {
  case $1 in
    jdk) echo 'JDK 25' ;;
    maven) echo 'Maven' ;;
    loader) echo 'the Vulkan loader' ;;
    driver) echo "Mesa's software Vulkan driver" ;;
    validation) echo 'the Vulkan validation layer' ;;
    xvfb) echo 'Xvfb' ;;
    xdotool) echo 'xdotool' ;;
  esac
}

titles_of() {
  local tool list=
  for tool in "$@"; do list+=${list:+, }$(title_of "$tool"); done
  echo "$list"
}

# package_of MANAGER TOOL
package_of() {
  case $1:$2 in
    apt-get:jdk) echo openjdk-25-jdk-headless ;;
    dnf:jdk | zypper:jdk) echo java-25-openjdk-devel ;;
    pacman:jdk) echo jdk25-openjdk ;;
    brew:jdk) echo openjdk@25 ;;
    conda:jdk) echo openjdk=25 ;;
    apt-get:loader | zypper:loader) echo libvulkan1 ;;
    dnf:loader | brew:loader) echo vulkan-loader ;;
    pacman:loader) echo vulkan-icd-loader ;;
    apt-get:driver | dnf:driver) echo mesa-vulkan-drivers ;;
    pacman:driver) echo vulkan-swrast ;;
    zypper:driver) echo libvulkan_lvp ;;
    brew:driver) echo mesa ;;
    dnf:validation | pacman:validation) echo vulkan-validation-layers ;;
    *:validation) echo vulkan-validationlayers ;;
    dnf:xvfb | zypper:xvfb) echo xorg-x11-server-Xvfb ;;
    pacman:xvfb) echo xorg-server-xvfb ;;
    brew:xvfb) echo xorg-server ;;
    *) echo "$2" ;;
  esac
}

first_on_path() {
  local program
  for program in "$@"; do
    if on_path "$program"; then
      echo "$program"
      return
    fi
  done
}

# offers MANAGER PACKAGE
offers() {
  case $1 in
    apt-get) apt-cache show "$2" ;;
    dnf) dnf --quiet info "$2" ;;
    pacman) pacman -Si "$2" ;;
    zypper) zypper --non-interactive search --match-exact "$2" ;;
    brew) brew info "$2" ;;
    *) false ;;
  esac </dev/null >/dev/null 2>&1
}

in_ci() {
  [[ -n ${CI-} && $CI != false && $CI != 0 ]]
}

is_root() {
  [[ $(id -u) == 0 ]]
}

# A line that does the same when it is pasted into a shell.
command_line() {
  local word line='' quote="'\\''" plain='^[A-Za-z0-9_./=@-]+$'
  for word in "$@"; do
    [[ $word =~ $plain ]] || word="'${word//\'/$quote}'"
    line+=${line:+ }$word
  done
  echo "$line"
}

# system_command MANAGER SUDO PACKAGE...
system_command() {
  local manager=$1 sudo=${2:+$2 }
  shift 2
  case $manager in
    apt-get)
      # One dead source fails the update, while the packages may still be had from the others.
      echo "${sudo}apt-get update;" \
        "${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $*"
      ;;
    dnf) echo "${sudo}dnf install -y $*" ;;
    pacman) echo "${sudo}pacman -S --needed --noconfirm $*" ;;
    zypper) echo "${sudo}zypper --non-interactive install $*" ;;
    brew) echo "brew install $*" ;;
  esac
}

# conda_command PROGRAM TOOL
conda_command() {
  command_line "$1" create -y -q -p "$own_tools/$2" --override-channels -c conda-forge \
    "$(package_of conda "$2")"
}

# Fills `steps` with the commands that install the given tools, and sets `obstacle` to the reason
# if they cannot be run from here.
plan() {
  local manager conda sudo='' privileged=yes tool package packages=()
  manager=$(first_on_path apt-get dnf pacman zypper brew)
  conda=$(first_on_path micromamba mamba conda)
  if [[ $manager != brew ]] && ! is_root; then
    sudo=$(first_on_path sudo doas)
    [[ $sudo ]] || privileged=
    # Nobody is there to type a password.
    if [[ $sudo ]] && in_ci; then sudo+=' -n'; fi
  fi

  steps=()
  obstacle=
  for tool in "$@"; do
    package=$(package_of "$manager" "$tool")
    if [[ $tool == jdk || $tool == maven ]]; then
      if [[ $conda ]] && ! { [[ $privileged ]] && offers "$manager" "$package"; }; then
        steps+=("$(conda_command "$conda" "$tool")")
        continue
      fi
      # A manager that does not know even Maven has not fetched its lists yet, so it gets a try.
      if [[ ! $manager ]] || { ! offers "$manager" "$package" && offers "$manager" maven; }; then
        obstacle="This system has no package for $(title_of "$tool"). Install it from its makers"
        obstacle+=" (a JDK is found through JAVA_HOME), or install micromamba and run"
        steps+=("$(conda_command micromamba "$tool")")
        continue
      fi
    fi
    packages+=("$package")
  done

  if ((${#packages[@]} == 0)); then
    return
  elif [[ ! $manager ]]; then
    obstacle="There is no package manager here that the launcher knows. On Debian you would run"
    packages=()
    for tool in "$@"; do packages+=("$(package_of apt-get "$tool")"); done
    steps=("$(system_command apt-get "$sudo" "${packages[@]}")")
  else
    [[ $privileged || $obstacle ]] || obstacle='Installing takes root, and there is no sudo. As root, run'
    steps+=("$(system_command "$manager" "$sudo" "${packages[@]}")")
  fi
}

# agreed WHAT LISTING
agreed() {
  in_ci && return
  if [[ -t 0 && -t 2 ]]; then
    local answer
    say "$1 This would install it:$2"
    read -r -p 'Run that now? [Y/n] ' answer || return
    [[ ! $answer || $answer == [Yy] || $answer == [Yy][Ee][Ss] ]]
  else
    is_root
  fi
}

# Sets `missing` to those of the given tools that are not on this machine.
find_missing() {
  local tool
  missing=()
  for tool in "$@"; do
    "has_$tool" || missing+=("$tool")
  done
}

# Returns once all the given tools are there, or exits with status 3 and the way to get them.
need() {
  find_missing "$@"
  ((${#missing[@]} > 0)) || return 0

  local what listing step
  what="Fulmar needs $(titles_of "${missing[@]}")."
  plan "${missing[@]}"
  listing=$(printf '\n  %s' "${steps[@]}")
  [[ ! $obstacle ]] || fail 3 "$what $obstacle:$listing"
  agreed "$what" "$listing" || fail 3 "$what Run this, then try again:$listing"

  say "Installing $(titles_of "${missing[@]}")..."
  for step in "${steps[@]}"; do
    say "  $step"
    # A step that fails shows in what is still missing afterwards.
    (eval "$step") </dev/null >&2 9>&- || true
  done

  find_missing "$@"
  ((${#missing[@]} > 0)) || return 0
  # Planned afresh, because the manager may only now have learnt what it has.
  plan "${missing[@]}"
  listing=$(printf '\n  %s' "${steps[@]}")
  what="Could not install $(titles_of "${missing[@]}")."
  fail 3 "$what ${obstacle:-Mend what is reported above, then run}:$listing"
}
