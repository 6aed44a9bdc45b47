# The Python package, and the style of all the repository's Python.
source tests/venv.sh

step "clippy"
cargo clippy --locked -p xadrez-sorte-python -- -D warnings

step "No circle among the native module's files"
grep -roP 'crate::\K[a-z_]+(?=::)' python/src --exclude=lib.rs | sed 's|python/src/\([a-z_]*\).*:|\1 |' | tsort >/dev/null

step "Building the package"
use_venv venv-python mypy numpy pandas pytest ruff twine types-tqdm

step "ruff"
ruff check
ruff format --check

step "mypy and stubtest"
# Each file is named, because mypy is silent about installed files that it merely follows.
mypy python/xadrez_sorte/{_*.py,_*.pyi,worksheet.py} python/tests/typed_calls.py
# The stubs do not list each name again, and the last two are Sequence's own.
python -m mypy.stubtest --allowlist <(printf 'xadrez_sorte._native.%s\n' __all__ Positions.{index,count}) xadrez_sorte._native

step "Tests, doctests and the manual"
pytest --quiet

step "The sdist, the wheel and a git URL, each installed outside the checkout"
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# Unoptimised builds that share their dependencies keep this short.
export CARGO_TARGET_DIR="$TOOLS/target-python" MATURIN_PEP517_ARGS="--profile dev"
export CARGO_PROFILE_DEV_DEBUG=0 CARGO_INCREMENTAL=0
maturin sdist --out "$scratch/dist"
maturin build --quiet --profile dev --out "$scratch/dist"
twine check --strict "$scratch"/dist/*

snapshot "$scratch/git"

PATH=${PATH#"$VIRTUAL_ENV/bin:"}
unset VIRTUAL_ENV
cd "$scratch"
make_venv user
for source in dist/*-cp311-abi3-*.whl dist/*.tar.gz "git+file://$scratch/git"; do
  echo "$source"
  user/bin/pip install --quiet --no-cache-dir "$source"
  [ "$(user/bin/pip freeze | grep -cv ^tqdm=)" -eq 1 ]
  ls user/lib/*/site-packages/xadrez_sorte/{py.typed,_native.pyi,widget/board.{js,css}} >/dev/null
  user/bin/python "$checkout/examples/python/play.py" | tail -n 1
  user/bin/pip uninstall --quiet --yes xadrez-sorte
done
