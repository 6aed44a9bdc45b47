# The web page, in headless Chromium.
source tests/venv.sh

need 'command -v chromium' chromium

step "Building the page"
venv=$TOOLS/venv-web
make_venv "$venv"
"$venv/bin/pip" install --quiet playwright pytest
examples/web/build "$TOOLS/page.html"

step "Playing it"
PYTHONPATH=python/tests_extras "$venv/bin/pytest" --quiet tests/web
