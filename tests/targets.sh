# Other versions of Rust, and other targets than this machine's. `TOOLS` names a folder that git ignores.

oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$(dirname "${BASH_SOURCE[0]}")/../Cargo.toml")

# alone COMMAND...: parts run side by side, and an installer takes one caller at a time.
alone() {
  mkdir -p "$TOOLS"
  {
    # macOS has no flock. There this only serves to build the web page.
    ! command -v flock >/dev/null || flock 9
    "$@"
  } 9>"$TOOLS/rust.lock"
}

# conda_rust VERSION PACKAGE...: puts conda-forge's Rust first in PATH, with these parts of it.
conda_rust() {
  local version=$1 prefix=$TOOLS/rust-$1 verb=create missing=() package
  command -v micromamba >/dev/null || return 1
  for package in rust "rust-std-$(rustc --print host-tuple)" "${@:2}"; do
    compgen -G "$prefix/conda-meta/$package-$version*" >/dev/null || missing+=("$package=$version")
  done
  [ ! -d "$prefix/conda-meta" ] || verb=install
  # Its dependencies are a second C toolchain.
  [ ${#missing[@]} = 0 ] ||
    micromamba $verb --yes --quiet --no-deps --prefix "$prefix" -c conda-forge "${missing[@]}" >&2 ||
    return 1
  PATH=$prefix/bin:$PATH
}

# use_rust_target TARGET [VERSION]: puts a Rust that can build for TARGET first in PATH. If rustup
# cannot add the target, that is VERSION, or else the oldest supported, which the tests need anyway.
use_rust_target() {
  alone find_rust_target "$1" "${2:-$oldest_rust}" || {
    echo "This needs Rust's $1 target. Run: rustup target add $1" >&2
    exit 1
  }
}

find_rust_target() {
  has_rust_target "$1" || { rustup target add "$1" >/dev/null 2>&1 && has_rust_target "$1"; } ||
    conda_rust "$2" "rust-std-$1"
}

has_rust_target() { [ -d "$(rustc --print target-libdir --target "$1" 2>/dev/null)" ]; }

use_wine() {
  need 'wine --version && x86_64-w64-mingw32-gcc --version' wine wine64 gcc-mingw-w64-x86-64
  export WINEPREFIX=$TOOLS/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
}

# Puts Emscripten 4.0.9 first in PATH, unless it is there.
use_emscripten() {
  [[ $(emcc --version 2>/dev/null) != *' 4.0.9'* ]] || return 0
  PATH=$TOOLS/emscripten/bin:$PATH
  # conda-forge's Emscripten comes with a Binaryen that is too old to optimise what it links.
  export EM_BINARYEN_ROOT=$TOOLS/binaryen
  for package in emscripten=4.0.9 binaryen=121; do
    [ -d "$TOOLS/${package%=*}/bin" ] ||
      from_conda "$TOOLS/${package%=*}" \
        "Emscripten 4.0.9 in PATH. See https://emscripten.org" \
        "$package"
  done
}
