# The npm package, the board's scripts and styles, and the web page in headless Chromium.
source tests/venv.sh
source tests/node.sh

need 'command -v chromium' chromium

step "The package, packed and installed outside the checkout"
export CHECKOUT=$PWD PROJECT
PROJECT=$(mktemp -d)
trap 'rm -rf "$PROJECT"' EXIT
cp examples/react/{*.json,*.html,*.tsx} tests/js/* "$PROJECT"
install_package "$PROJECT"
(cd "$PROJECT" && node --test library.test.js && npm run --silent build -- --logLevel error)

step "Biome and TypeScript"
from_npm @biomejs/biome@2.6.12
biome ci --error-on-warnings
tsc --project js

step "The notebook's bundle is fresh"
mkdir "$PROJECT/widget"
ui/bundle "$PROJECT/widget"
for file in board.js board.css; do
  cmp {"$PROJECT",python/xadrez_sorte}/widget/$file || { echo "Run ui/bundle" >&2 && exit 1; }
done

step "Building the page"
venv=$TOOLS/venv-web
make_venv "$venv"
"$venv/bin/pip" install --quiet playwright pytest
examples/web/build "$TOOLS/page.html"
examples/web/build --site "$TOOLS/site"
[ "$(wc -c <"$TOOLS/page.html")" -lt 3000000 ]

step "Playing them"
from_npm axe-core@4.14.1
PYTHONPATH=python/tests_extras "$venv/bin/pytest" --quiet tests/web
