# The crate as others get it: packaged, from git, and on the oldest Rust that it supports.
source tests/targets.sh
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CARGO_TARGET_DIR="$PWD/target/consumers"

step "cargo publish --dry-run"
cargo publish --dry-run --allow-dirty --locked -p xadrez-sorte
cargo package --allow-dirty --locked --no-verify -p xadrez-sorte
tar -xzf "$CARGO_TARGET_DIR"/package/xadrez-sorte-*.crate -C "$scratch"

# play_with 'SOURCE': builds and runs tests/rust/consumer.rs in a project outside the checkout.
play_with() {
  local project
  project=$(mktemp -d "$scratch/project.XXXX")
  mkdir "$project/src"
  cp tests/rust/consumer.rs "$project/src/main.rs"
  printf '[package]\nname = "consumer"\nedition = "2024"\nrust-version = "%s"\n[dependencies]\nxadrez-sorte = { %s }\n' \
    "$oldest_rust" "$1" >"$project/Cargo.toml"
  (cd "$project" && cargo run --quiet) >"$project/record"
  cmp "$project/record" tests/data/fixtures/seed-7-v2.xds
}
packaged="path = \"$(echo "$scratch"/xadrez-sorte-*)\""

step "The packaged crate"
play_with "$packaged"

step "A git dependency"
snapshot "$scratch/repository"
play_with "git = \"file://$scratch/repository\""

step "Rust $oldest_rust"
if alone rustup toolchain install --profile minimal --no-self-update "$oldest_rust" >/dev/null 2>&1; then
  PATH=$(dirname "$(rustup which --toolchain "$oldest_rust" cargo)"):$PATH
elif ! alone conda_rust "$oldest_rust"; then
  echo "The tests need Rust $oldest_rust. Run: rustup toolchain install $oldest_rust" >&2
  exit 1
fi
rustc --version | grep -F "rustc $oldest_rust."
play_with "$packaged"
cargo check --locked --workspace --exclude xadrez-sorte-benches --exclude xadrez-sorte-fuzz --exclude xadrez-sorte-trainer --examples --lib
