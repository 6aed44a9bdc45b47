# A tag builds each file of a release and tries it. Only when all have passed is anything published.
# Run by hand, it is a rehearsal, and publishes nothing. CONTRIBUTING.md says what to set up first.
name: Release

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
  tests:
    uses: ./.github/workflows/tests.yml

  crate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: The tag names the version
        if: github.event_name == 'push'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: tests/run publish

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
        if: runner.os != 'Linux'
        run: .github/c-archive "$TARGET"
      - name: Build the wheel and, on Linux, the C archive
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --out dist
          # In the wheel's container, the library links to the same old glibc.
          before-script-linux: .github/c-archive ${{ matrix.target }}

      - name: Play a game with each of its libraries
        run: |
          mkdir -p build/consumer
          tar -xzf "dist/$ARCHIVE.tar.gz" -C build/consumer --strip-components=1
          cp tests/c/consumer/CMakeLists.txt examples/c/first_game.c build/consumer
          cd build/consumer
          cmake -S . -B out -DCMAKE_PREFIX_PATH="$PWD" -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE="$PWD/bin"
          cmake --build out --config Release
          for kind in static shared; do
            "bin/$kind" 2>/dev/null | tr -d '\r' | cmp - ../../tests/data/fixtures/seed-7-v2.xds
          done

      - name: The shared library needs no newer glibc than the wheel names
        if: runner.os == 'Linux'
        run: |
          wheel=$(basename dist/*.whl | grep -oP 'manylinux_\K2_[0-9]+' | head -n 1 | tr _ .)
          needed=$(objdump -T build/consumer/lib/libxadrez_sorte.so | grep -v '^[0-9a-f]* *w' | grep -oP 'GLIBC_\K[0-9.]+')
          [ "$(printf '%s\n' "$wheel" "$needed" | sort -V | tail -n 1)" = "$wheel" ]
      - name: Test the wheel
        run: |
          python -m pip install dist/*.whl pytest numpy pandas
          pytest --quiet

      # Free-threaded Python 3.14 has no stable ABI, so it needs a wheel of its own.
      - uses: actions/setup-python@v6
        id: free-threaded
        with:
          python-version: "3.14t"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --out dist --interpreter ${{ runner.os == 'Linux' && 'python3.14t' || steps.free-threaded.outputs.python-path }}
      - name: Test the free-threaded wheel
        run: |
          python -m pip install dist/*-cp314t-*.whl pytest numpy pandas
          python -m pytest --quiet

      - uses: actions/upload-artifact@v7
        with:
          name: files-${{ matrix.target }}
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
          name: files-sdist
          path: dist
          if-no-files-found: error

  pyodide:
    runs-on: ubuntu-latest
    env:
      # The Rust that the wheel has been tested with. A later one may need a later Emscripten.
      RUSTUP_TOOLCHAIN: "1.93.1"
    steps:
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - run: tests/run pyodide
      - run: mkdir dist && cp .tools/pyodide/*.whl dist
      - uses: actions/upload-artifact@v7
        with:
          name: files-pyodide
          path: dist

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: tests/run web
      - run: mkdir dist && cp .tools/page.html dist/xadrez-da-sorte.html && cp -r .tools/site site
      - uses: actions/upload-artifact@v7
        with:
          name: files-page
          path: dist
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
          retention-days: 30
      - run: js/build "$RUNNER_TEMP/package" && npm pack "$RUNNER_TEMP/package"
      - uses: actions/upload-artifact@v7
        with:
          name: npm
          path: xadrez-sorte-*.tgz
          if-no-files-found: error

  # Each of these can be run again alone: it passes over what is already published.
  to-crates-io:
    if: github.event_name == 'push'
    needs: [tests, crate, binaries, sdist, pyodide, page]
    runs-on: ubuntu-latest
    environment: release
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v7
      - uses: rust-lang/crates-io-auth-action@v1
        id: auth
      - run: cargo info --registry crates-io "xadrez-sorte@${GITHUB_REF_NAME#v}" || cargo publish --locked -p xadrez-sorte
        env:
          CARGO_REGISTRY_TOKEN: ${{ steps.auth.outputs.token }}

  to-pypi:
    needs: to-crates-io
    runs-on: ubuntu-latest
    environment: release
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: files-*
          merge-multiple: true
      # The C archives are xadrez-sorte-c-*, and the page is xadrez-da-sorte.html.
      - run: mkdir dist && mv xadrez_sorte-* dist
      - uses: pypa/gh-action-pypi-publish@release/v1
        with:
          skip-existing: true

  to-npm:
    needs: to-crates-io
    runs-on: ubuntu-latest
    environment: release
    permissions:
      id-token: write
    steps:
      # Trusted publishing needs npm 11.5.1 or later, which comes with this Node.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/download-artifact@v8
        with:
          name: npm
      - run: npm view "xadrez-sorte@${GITHUB_REF_NAME#v}" version | grep . || npm publish ./xadrez-sorte-*.tgz

  to-github:
    needs: to-crates-io
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: files-*
          merge-multiple: true
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*

  to-pages:
    needs: to-crates-io
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
