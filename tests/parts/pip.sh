# The Python package as others get it: as an sdist, as a wheel and from git.
source tests/venv.sh

activate_venv venv-python twine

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
