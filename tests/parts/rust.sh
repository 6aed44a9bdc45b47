# The core, its examples and the benchmarks' code.
crates=(-p xadrez-sorte -p xadrez-sorte-examples -p xadrez-sorte-benches -p xadrez-sorte-trainer -p xadrez-sorte-fuzz)

step "rustfmt"
cargo fmt --all --check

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
