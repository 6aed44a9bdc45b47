# The core, its examples and the benchmarks' code.
crates=(-p xadrez-sorte -p xadrez-sorte-examples -p xadrez-sorte-benches -p xadrez-sorte-trainer -p xadrez-sorte-fuzz)

step "rustfmt"
cargo fmt --all --check
rustfmt --edition 2024 --check tests/rust/*.rs

step "clippy"
cargo clippy --locked "${crates[@]}" --all-targets -- -D warnings

step "no_std, and each feature alone"
for features in "" serde std json engine; do
  cargo clippy --locked -p xadrez-sorte --no-default-features --features "$features" -- -D warnings
done

step "rustdoc"
RUSTDOCFLAGS="-D warnings" cargo doc --locked -p xadrez-sorte --no-deps

step "Tests and doctests"
cargo test --locked

step "The limits again, within 1 GiB and a minute of processor time"
suite=$(cargo test --locked --test suite --no-run 2>&1 | sed -n 's/.*Executable .*(\(.*\))$/\1/p')
(
  # macOS has no cap on address space.
  [ "$(uname)" = Darwin ] || ulimit -v $((1024 * 1024))
  ulimit -t 60
  "$suite" limits:: --test-threads 1
)
