# npm's tools, for the builds and the tests of the scripts. Source setup.sh first.

# from_npm NAME@VERSION...: installs those that are missing, and puts their commands in PATH.
from_npm() {
  local package modules=$TOOLS/node/node_modules missing=()
  need 'npm --version' npm
  for package in "$@"; do
    grep -qs "\"version\": \"${package##*@}\"" "$modules/${package%@*}/package.json" || missing+=("$package")
  done
  [ ${#missing[@]} = 0 ] ||
    npm install --loglevel error --no-audit --no-fund --save-exact --prefix "$TOOLS/node" "${missing[@]}" >&2
  PATH=$modules/.bin:$PATH
}

from_npm esbuild@0.28.2 typescript@7.1.2

# bundle ENTRY OPTION...: the one way in which a script or a style sheet is joined with its imports.
bundle() {
  esbuild --bundle --minify --format=esm --target=es2022 --log-level=warning "$@"
}

# install_package FOLDER PACKAGE...: builds and packs xadrez-sorte, and installs it there beside those.
install_package() {
  local packed
  packed=$(mktemp -d)
  js/build "$packed/package"
  (cd "$1" && npm install --loglevel error --no-audit --no-fund "$packed/$(cd "$packed" && npm pack --silent ./package)" "${@:2}")
  rm -rf "$packed"
}
