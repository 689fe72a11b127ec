# shellcheck shell=bash
# What the other scripts share: the packages, and how to install them and build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

# shellcheck disable=SC2034  # used by the scripts that source this one
{
  play_packages=(gcc libc6-dev make cmake pkg-config libsdl2-dev libsdl2-mixer-dev libglew-dev libcglm-dev
    libxml2-dev libphysfs-dev libstb-dev libxxhash-dev libcjson-dev libassimp-dev zlib1g-dev
    libenet-dev fonts-dejavu-core fonts-ebgaramond
    libegl1 libegl-mesa0 libgl1-mesa-dri freedoom timgm6mb-soundfont)
  test_packages=("${play_packages[@]}" libcmocka-dev python3-pytest python3-pil python3-numpy xvfb xdotool freedm
    glslang-tools assimp-testmodels sox locales x11-xkb-utils libxml2-utils zip desktop-file-utils)
}

is_installed() {
  dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -x installed >/dev/null
}

install_missing() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed. You need your system's versions of:" >&2
    echo "  $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Installing${as_root[*]:+, with sudo}: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

find_samples() {
  if [[ -z ${RUINBOLT_SAMPLES:-} && -d $root/../shared/samples ]]; then
    RUINBOLT_SAMPLES=$(realpath "$root/../shared/samples")
    export RUINBOLT_SAMPLES
  fi
}

# build FOLDER TARGET [CMAKE OPTION...]. Standard output is left to the game, which may print a report there.
build() {
  echo "Building in $1" >&2
  cmake -S "$root" -B "$1" "${@:3}" >/dev/null
  # Ninja prints the compiler's errors among its progress.
  if ! cmake --build "$1" --target "$2" --parallel "$cores" >"$1/build.log"; then
    tail -n 60 "$1/build.log" >&2
    return 1
  fi
}
