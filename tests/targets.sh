# Rust for other targets than this machine's. `TOOLS` names a folder that git ignores.

# use_rust_target TARGET: puts a Rust that can build for TARGET first in PATH.
use_rust_target() {
  local version=1.93.1 prefix=$TOOLS/rust-targets
  [ ! -d "$(rustc --print target-libdir --target "$1" 2>/dev/null)" ] || return 0
  if [ ! -d "$prefix/lib/rustlib/$1" ]; then
    rustup target add "$1" >/dev/null 2>&1 && return
    command -v micromamba >/dev/null || {
      echo "This needs Rust's $1 target. Run: rustup target add $1" >&2
      exit 1
    }
    local verb=create
    [ ! -d "$prefix/conda-meta" ] || verb=install
    micromamba $verb --yes --quiet --prefix "$prefix" -c conda-forge \
      "rust=$version" "rust-std-$1=$version" >&2
  fi
  PATH=$prefix/bin:$PATH
}
