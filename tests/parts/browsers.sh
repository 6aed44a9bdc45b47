# The web page in Firefox and in WebKit, which is Safari's engine.
source tests/venv.sh

need 'command -v firefox-esr' firefox-esr
need 'command -v WebKitWebDriver' webkit2gtk-driver
need 'command -v xvfb-run && command -v xauth' xvfb xauth
need 'command -v import' imagemagick

export PATH=$PATH:$TOOLS/geckodriver/bin
command -v geckodriver >/dev/null ||
  from_conda "$TOOLS/geckodriver" \
    "geckodriver. Run: cargo install geckodriver" \
    geckodriver

step "Building the page"
venv=$TOOLS/venv-web
make_venv "$venv"
"$venv/bin/pip" install --quiet pytest selenium
examples/web/build "$TOOLS/page.html"

step "Playing it"
# The browsers keep their profiles out of the home of whoever runs this.
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
HOME=$home SE_OFFLINE=true WEBKIT_DISABLE_COMPOSITING_MODE=1 \
  xvfb-run --auto-servernum --server-args="-screen 0 1200x900x24" "$venv/bin/pytest" --quiet tests/browsers
