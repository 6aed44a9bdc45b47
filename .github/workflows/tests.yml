name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    env:
      # Warnings are errors, and each new Rust brings new ones.
      RUSTUP_TOOLCHAIN: "1.95.0"
    steps:
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: tests/run
      - run: tests/run publish pip

  # tests/run needs Linux, so the other systems run the tests that are portable.
  portable:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: cargo test --locked -p xadrez-sorte -p xadrez-sorte-ffi
      - run: python -m pip install . pytest numpy pandas
      - run: pytest --quiet
