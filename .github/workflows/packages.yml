# Builds what a release is made of, and tries each file. It publishes nothing.
name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  binaries:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      ARCHIVE: xadrez-sorte-c-${{ matrix.target }}
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      - name: Build the C archive
        run: |
          cmake -S . -B build/library -DXADREZ_SORTE_RUST_TARGET="$TARGET"
          cmake --build build/library --config Release
          cmake --install build/library --config Release --prefix "$PWD/build/$ARCHIVE"
          mkdir dist
          tar -czf "dist/$ARCHIVE.tar.gz" -C build "$ARCHIVE"
      - name: Play a game with each of its libraries
        run: |
          mkdir build/consumer
          tar -xzf "dist/$ARCHIVE.tar.gz" -C build/consumer --strip-components=1
          cp tests/c/consumer/CMakeLists.txt examples/c/first_game.c build/consumer
          cd build/consumer
          cmake -S . -B out -DCMAKE_PREFIX_PATH="$PWD" -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE="$PWD/bin"
          cmake --build out --config Release
          for kind in static shared; do
            "bin/$kind" 2>/dev/null | tr -d '\r' | cmp - ../../tests/data/fixtures/seed-7.xds
          done

      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --out dist
      - name: Play a game with it
        run: |
          python -m pip install dist/*.whl pytest
          pytest --quiet python/tests/test_same_record.py

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist
          if-no-files-found: error

  sdist:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install maturin pytest twine
      - run: maturin sdist --out dist
      - run: twine check --strict dist/*
      - run: python -m pip install dist/*.tar.gz
      - run: pytest --quiet python/tests/test_same_record.py
      - uses: actions/upload-artifact@v7
        with:
          name: sdist
          path: dist
          if-no-files-found: error
