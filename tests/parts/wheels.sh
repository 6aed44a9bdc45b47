# The Python tests on the wheel for Windows, under wine, and then on Pyodide's.
source tests/targets.sh
source tests/venv.sh

(
  step "Python for Windows"
  use_wine
  use_rust_target x86_64-pc-windows-gnu 1.93.1
  work=$TOOLS/windows
  if [ ! -f "$work/python/bcryptprimitives.dll" ]; then
    from_conda "$work/python" \
      "micromamba, to fetch Python for Windows. See https://mamba.readthedocs.io" \
      --platform win-64 python=3.12
    # Wine 8 cannot load the first of these, and lacks the second.
    rm "$work/python/DLLs/_wmi.pyd"
    x86_64-w64-mingw32-gcc -shared tests/platforms/bcryptprimitives.c -o "$work/python/bcryptprimitives.dll"
  fi

  step "Building and installing its wheel"
  build_wheel x86_64-pc-windows-gnu "$work"
  # pip judges "only on Windows" by this machine, so colorama and tzdata are named.
  install_into "$work/site" --platform win_amd64 --python-version 3.12 --only-binary :all: \
    pytest colorama numpy pandas tzdata "$work"/*.whl

  step "The tests, under wine"
  wine winecfg -v win10
  # NumPy needs conda's C runtime, not wine's.
  export WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe=;ucrtbase=n'
  # Through a pipe the output is cp1252, as it is for a program that an editor starts.
  PYTHONPATH=Z:$work/site wine "$work/python/python.exe" -m pytest --quiet -rs \
    -p no:cacheprovider </dev/null 2>&1 | cat
)

source tests/parts/pyodide.sh
