# The core, its examples and the benchmarks' code.
crates=(-p xadrez-sorte -p xadrez-sorte-examples -p xadrez-sorte-benches -p xadrez-sorte-trainer
  -p xadrez-sorte-wasm-tests -p xadrez-sorte-ui -p xadrez-sorte-js)

step "rustfmt"
cargo fmt --all --check
rustfmt --edition 2024 --check tests/rust/*.rs

step "clippy"
cargo clippy --locked "${crates[@]}" --all-targets -- -D warnings

step "no_std, and each feature alone"
for features in "" serde std json engine; do
  cargo clippy --locked -p xadrez-sorte --no-default-features --features "$features" -- -D warnings
done

step "Each layer compiles with only those before it, and without the names of the crate's root"
layers=$TOOLS/layers
mkdir -p "$layers/src"
{
  echo '[workspace]'
  sed -n '/^\[workspace.package/,/^$/p' Cargo.toml
  grep -v '^readme' core/Cargo.toml | sed '/^\[dev-dependencies/,$d'
} >"$layers/Cargo.toml"
cp Cargo.lock "$layers"
echo '#![allow(unused)]' >"$layers/src/lib.rs"
# With serde a value is its text, so what derives serde waits for the layer that reads text.
features=(--no-default-features --features std)
for layer in $(sed -n 's/^pub mod \(.*\);/\1/p' core/src/lib.rs); do
  echo "$layer"
  [ "$layer" != notation ] || features=(--all-features)
  echo "#[path = \"$PWD/core/src/$layer/mod.rs\"] mod $layer;" >>"$layers/src/lib.rs"
  CARGO_INCREMENTAL=1 cargo check --quiet "${features[@]}" --manifest-path "$layers/Cargo.toml" --target-dir "${CARGO_TARGET_DIR:-target}"
done

step "No circle among the files of ffi/, js/ and ui/, nor through a session's state"
for folder in ffi/src js/src ui/src; do
  (cd $folder && grep -oP '^use crate::\K\w+(?=::)' ./*.rs) | sed 's|\./\(.*\)\.rs:|\1 |' | tsort >/dev/null
done
(cd core/src/session && grep -oP '^use super::\K[a-z]+(?=::)' ./*.rs) | sed 's|\./\(.*\)\.rs:|\1 |' | tsort >/dev/null

step "rustdoc"
RUSTDOCFLAGS="-D warnings" cargo doc --locked -p xadrez-sorte --no-deps

step "Tests and doctests"
tested=(-p xadrez-sorte -p xadrez-sorte-examples -p xadrez-sorte-trainer -p xadrez-sorte-ui)
cargo test --locked "${tested[@]}" -- --skip limits::

step "The limits, each within 1 GiB and a minute of processor time"
suite=$(cargo test --locked "${tested[@]}" --test suite --no-run 2>&1 | sed -n 's/.*Executable .*(\(.*\))$/\1/p')
names=$("$suite" limits:: --list | grep ': test$' | sed 's/: test$//')
(
  # macOS has no cap on address space.
  [ "$(uname)" = Darwin ] || ulimit -v $((1024 * 1024))
  ulimit -t 60
  for name in $names; do "$suite" --exact "$name" --test-threads 1; done
)
