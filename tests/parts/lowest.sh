# Each extra with the lowest versions that pyproject.toml allows, on the oldest Python.
source tests/venv.sh

need 'command -v chromium' chromium
work=$TOOLS/lowest
build_wheel "$(rustc --print host-tuple)" "$work"
"$TOOLS/venv-wheels/bin/pip" install --quiet uv
uv=$TOOLS/venv-wheels/bin/uv
python=$work/python/bin/python
# PyPI's PyTorch for Linux brings gigabytes of libraries for graphics cards.
[ -x "$python" ] || from_conda "$work/python" \
  "micromamba, to fetch Python 3.11 and PyTorch. See https://mamba.readthedocs.io" \
  python=3.11 pytorch-cpu

# lowest EXTRA 'TOOLS' PYTEST_ARGUMENT...: the extra is alone, so that no other raises a version.
lowest() {
  step "$1"
  local venv=$work/venv tools=$2 shared=()
  [ "$1" != sb3 ] || shared=(--system-site-packages)
  "$python" -m venv --clear "${shared[@]}" "$venv"
  local pins
  pins=$("$python" -c 'import sys, tomllib
it = tomllib.load(open("pyproject.toml", "rb"))["project"]
print(*it["dependencies"], *it["optional-dependencies"][sys.argv[1]])' "$1" | sed 's/>=/==/g')
  echo "$pins"
  # uv is quicker, but only pip sees the PyTorch beside this Python.
  local install=("$uv" pip install --python "$venv/bin/python")
  [ "$1" != sb3 ] || install=("$venv/bin/pip" install)
  "${install[@]}" --quiet pytest $tools $pins "$work"/*.whl
  PATH=$venv/bin:$PATH OMP_NUM_THREADS=1 pytest --quiet "${@:3}"
}

extras=python/tests_extras
lowest numpy pandas==2.1.4 python/tests/test_{positions,simulate,values}.py
lowest gymnasium "" $extras/test_gymnasium.py
lowest pettingzoo "" $extras/test_pettingzoo.py
lowest openspiel "" $extras/test_openspiel.py
lowest dask pandas $extras/test_cluster.py
# JupyterLab 4.2 does not follow the system back from its dark theme.
lowest notebook playwright $extras/test_{board,notebooks,lab}.py -k 'not both_themes'
lowest sb3 torchrl python/tests_trainers/test_trainers.py -k 'not torchrl and not manual'
