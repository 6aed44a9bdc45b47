# The crate as others get it: packaged, from git, and on the oldest Rust that it supports.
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
    "$oldest" "$1" >"$project/Cargo.toml"
  (cd "$project" && cargo run --quiet) >"$project/record"
  cmp "$project/record" tests/data/fixtures/seed-7.xds
}
oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
packaged="path = \"$(echo "$scratch"/xadrez-sorte-*)\""

step "The packaged crate"
play_with "$packaged"

step "A git dependency"
snapshot "$scratch/repository"
play_with "git = \"file://$scratch/repository\""

step "Rust $oldest"
if rustup toolchain install --profile minimal --no-self-update "$oldest" >/dev/null 2>&1; then
  old_tools=$(dirname "$(rustup which --toolchain "$oldest" cargo)")
elif command -v micromamba >/dev/null; then
  old_tools=$TOOLS/rust-$oldest/bin
  [ -x "$old_tools/cargo" ] ||
    micromamba create --yes --quiet --prefix "$TOOLS/rust-$oldest" -c conda-forge "rust=$oldest" >/dev/null
else
  echo "The tests need Rust $oldest. Run: rustup toolchain install $oldest" >&2
  exit 1
fi
PATH="$old_tools:$PATH"
rustc --version | grep -F "rustc $oldest."
play_with "$packaged"
cargo check --locked --workspace --exclude xadrez-sorte-benches --exclude xadrez-sorte-fuzz --exclude xadrez-sorte-trainer --examples --lib
