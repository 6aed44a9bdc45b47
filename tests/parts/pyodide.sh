# The Python tests on the wheel for Pyodide, under Node. The wheel is left in .tools/pyodide.
source tests/targets.sh
source tests/venv.sh

need 'npm --version' npm
work=$TOOLS/pyodide

step "Building the wheel for Pyodide"
# These go together: Pyodide 0.29 has the ABI 2025_0, which is that of Emscripten 4.0.9.
npm install --silent --prefix "$work" pyodide@0.29
(
  use_emscripten
  use_rust_target wasm32-unknown-emscripten 1.93.1
  # Emscripten refuses the name of an export that is mangled in the older way.
  RUSTFLAGS=-Csymbol-mangling-version=v0 MATURIN_PYEMSCRIPTEN_PLATFORM_VERSION=2025_0 \
    build_wheel wasm32-unknown-emscripten "$work"
)
install_into "$work/site" --ignore-requires-python micropip==0.11.1 pytest tqdm

step "The tests, under Node"
node tests/pyodide.mjs "$work" "$work"/*.whl
