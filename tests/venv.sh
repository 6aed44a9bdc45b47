# Virtual environments, for the parts of tests/run that use Python.

export PIP_DISABLE_PIP_VERSION_CHECK=1

# make_venv FOLDER: makes a virtual environment there, unless a working one is.
make_venv() {
  "$1/bin/python" -m pip --version >/dev/null 2>&1 && return
  need '"${PYTHON:-python3}" -c "import ensurepip"' python3-venv
  "${PYTHON:-python3}" -m venv --clear "$1"
}

# activate_venv NAME PACKAGE...: activates $TOOLS/NAME, with maturin and those packages.
activate_venv() {
  local folder="$TOOLS/$1"
  shift
  make_venv "$folder"
  export VIRTUAL_ENV="$folder" PATH="$folder/bin:$PATH"
  pip install --quiet maturin "$@"
}

# use_venv NAME PACKAGE...: likewise, with a debug build of xadrez_sorte that follows edits to the
# Python files of the checkout.
use_venv() {
  activate_venv "$@"
  # The core is optimised, because the tests count billions of positions.
  maturin develop --quiet --config profile.dev.package.xadrez-sorte.opt-level=2
}

# build_wheel TARGET FOLDER OPTION...: leaves an optimised wheel for that Rust target there, and no other.
build_wheel() {
  make_venv "$TOOLS/venv-wheels"
  "$TOOLS/venv-wheels/bin/pip" install --quiet maturin
  rm -f "$2"/*.whl
  "$TOOLS/venv-wheels/bin/maturin" build --quiet --release --locked --target "$1" --out "$2" \
    --target-dir "$TOOLS/target-wheels" "${@:3}"
}

# install_into FOLDER ARGUMENT...: fills a folder with packages for another Python, after `build_wheel`.
install_into() {
  rm -rf "$1"
  "$TOOLS/venv-wheels/bin/pip" install --quiet --no-compile --target "$@"
}
