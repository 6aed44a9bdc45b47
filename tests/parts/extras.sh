# The Python package's optional extras, the notebooks and the Dask example. `trainers` has sb3.
source tests/venv.sh

need 'command -v chromium' chromium

step "Installing the extras"
venv="$TOOLS/venv-extras"
make_venv "$venv"
# uv installs these hundred packages several times faster than pip.
"$venv/bin/pip" install --quiet uv
"$venv/bin/uv" pip install --quiet --python "$venv/bin/python" -r pyproject.toml \
  --extra={notebook,gymnasium,pettingzoo,openspiel,dask} \
  chess mypy nbclient playwright pytest-xdist types-tqdm
use_venv venv-extras

step "mypy"
mypy python/xadrez_sorte

step "The widget in JupyterLab, the environments, Dask and the notebooks"
pytest --quiet --numprocesses 2 --dist loadfile python/tests_extras
