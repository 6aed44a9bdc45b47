# What the parts of tests/run share. They run from the root of the checkout.

# Tools that the tests install for themselves go here. Git ignores it.
TOOLS="$PWD/.tools"

step() { printf '\n== %s\n' "$*"; }

# need 'CHECK' PACKAGE...: installs Debian packages unless the shell command CHECK succeeds.
need() {
  local check=$1 as_root=()
  shift
  eval "$check" >/dev/null 2>&1 && return
  [ "$(id -u)" = 0 ] || as_root=(sudo -n)
  if command -v apt-get >/dev/null && ${as_root[@]+"${as_root[@]}"} true 2>/dev/null; then
    step "Installing $*"
    # Parts run side by side, and apt takes one caller at a time.
    mkdir -p "$TOOLS"
    flock "$TOOLS/apt.lock" ${as_root[@]+"${as_root[@]}"} sh -c \
      "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $*" >/dev/null
    eval "$check" >/dev/null 2>&1 && return
  fi
  echo "This needs $*. On Debian or Ubuntu, run: sudo apt-get install $*" >&2
  exit 1
}

# from_conda FOLDER 'WHAT IS NEEDED' ARGUMENT...: installs conda-forge's packages there, or stops.
from_conda() {
  micromamba create --yes --quiet --prefix "$1" -c conda-forge "${@:3}" || {
    echo "The tests need $2" >&2
    exit 1
  }
}

# need_component NAME SUBCOMMAND: adds a rustup component unless `cargo SUBCOMMAND` works.
need_component() {
  cargo "$2" --version >/dev/null 2>&1 || rustup component add "$1" || {
    echo "The tests need $1. Run: rustup component add $1" >&2
    exit 1
  }
}

# snapshot FOLDER: makes a git repository there of the files as they are now, committed or not.
snapshot() {
  git init --quiet "$1"
  git --git-dir="$1/.git" --work-tree=. add --all
  git -C "$1" -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false \
    commit --quiet --no-verify --message "The checkout"
}

command -v cargo >/dev/null || {
  echo "This needs Rust. Install it from https://rustup.rs" >&2
  exit 1
}
