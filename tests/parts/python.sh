# The Python package, and the style of all the repository's Python.
source tests/venv.sh

step "clippy"
cargo clippy --locked -p xadrez-sorte-python -- -D warnings

step "No circle among the native module's files"
grep -roP 'crate::\K[a-z_]+(?=::)' python/src --exclude=lib.rs | sed 's|python/src/\([a-z_]*\).*:|\1 |' | tsort >/dev/null

step "Building the package"
use_venv venv-python mypy numpy pandas pytest ruff types-tqdm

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
