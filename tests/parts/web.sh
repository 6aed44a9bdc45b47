# The board's scripts and styles, and the web page in headless Chromium.
source tests/venv.sh

need 'command -v chromium' chromium
need 'npm --version' npm

step "Biome and TypeScript"
npm install --silent --prefix "$TOOLS/node" @biomejs/biome@2.6.12 typescript@7.1.2
"$TOOLS/node/node_modules/.bin/biome" ci --error-on-warnings
"$TOOLS/node/node_modules/.bin/tsc" --project ui

step "Building the page"
venv=$TOOLS/venv-web
make_venv "$venv"
"$venv/bin/pip" install --quiet playwright pytest
examples/web/build "$TOOLS/page.html"
examples/web/build --site "$TOOLS/site"

step "Playing it"
PYTHONPATH=python/tests_extras "$venv/bin/pytest" --quiet tests/web
