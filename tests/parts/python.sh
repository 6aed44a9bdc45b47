# The Python package, and the style of all the repository's Python.
source tests/venv.sh

step "clippy"
cargo clippy --locked -p xadrez-sorte-python -- -D warnings

step "Building the package"
use_venv venv-python mypy numpy pandas pytest ruff twine

step "ruff"
ruff check
ruff format --check

step "mypy and stubtest"
mypy python/xadrez_sorte/__init__.py
python -m mypy.stubtest xadrez_sorte._native

step "Tests, doctests and the manual"
pytest --quiet
