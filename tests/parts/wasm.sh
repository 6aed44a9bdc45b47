# The core in bare WebAssembly, under Node.
source tests/targets.sh
need 'node --version' nodejs

step "No imports and no panics"
target=wasm32-unknown-unknown
use_rust_target $target
# This may be another version of Rust, which would rebuild what the other parts have built.
export CARGO_TARGET_DIR=$TOOLS/target-wasm
# The page is built with vector instructions, and a plain `cargo build` without.
for vectors in -simd128 +simd128; do
  RUSTFLAGS="-C target-feature=$vectors" cargo build --locked -p xadrez-sorte-wasm-tests --target $target
  node tests/wasm/run.mjs "$CARGO_TARGET_DIR/$target/debug/xadrez_sorte_wasm_tests.wasm"
done
