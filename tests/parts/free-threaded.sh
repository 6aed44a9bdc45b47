# The Python tests and the Gymnasium environment on the wheel for free-threaded Python 3.14.
source tests/venv.sh

work=$TOOLS/free-threaded
step "Free-threaded Python"
[ -x "$work/bin/python" ] ||
  from_conda "$work" \
    "micromamba, to fetch free-threaded Python. See https://mamba.readthedocs.io" \
    python-freethreading=3.14 pip

step "Building and installing its wheel"
build_wheel "$(rustc --print host-tuple)" "$work" --interpreter "$work/bin/python"
"$work/bin/python" -m pip install --quiet pytest numpy pandas gymnasium
"$work/bin/python" -m pip install --quiet --force-reinstall "$work"/*-cp314t-*.whl

step "The tests, without the GIL"
"$work/bin/python" -m pytest --quiet python/tests python/tests_extras/test_gymnasium.py
