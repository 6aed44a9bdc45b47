# The environments under real trainers, and the tables in Polars and DuckDB.
source tests/venv.sh

step "Installing PyTorch and the trainers"
venv="$TOOLS/venv-trainers"
# PyPI's PyTorch for Linux brings gigabytes of libraries for graphics cards.
if command -v micromamba >/dev/null; then
  [ -x "$TOOLS/torch/bin/python" ] ||
    micromamba create --yes --quiet --prefix "$TOOLS/torch" -c conda-forge python=3.12 pytorch-cpu
  [ -x "$venv/bin/python" ] || "$TOOLS/torch/bin/python" -m venv --system-site-packages "$venv"
fi
use_venv venv-trainers duckdb mypy polars pyarrow pytest sb3-contrib torchrl types-tqdm

step "mypy"
mypy python/xadrez_sorte/sb3.py

step "Stable-Baselines3, MaskablePPO, TorchRL, Polars and DuckDB"
# On a busy machine, PyTorch's threads wait for one another far longer than they work.
OMP_NUM_THREADS=1 pytest --quiet python/tests_trainers
