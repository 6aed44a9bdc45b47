# The C library, its two headers, its packaging, its examples and its manual. Linux only.
need 'cmake --version && make --version && c++ --version' cmake make g++
need 'pkg-config --version' pkg-config
need 'luajit -v' luajit
need 'pkg-config --exists sdl2 libcjson' libsdl2-dev libcjson-dev

root=$PWD
golden=$root/tests/data/fixtures/seed-7-v2.xds
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
prefix=$work/prefix
# Every CMake build shares one cargo folder, so that the library is compiled once.
cargo_dir=-DXADREZ_SORTE_CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$root/target}
warnings=(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror)

fail() { echo "FAILED: $*" >&2; exit 1; }

# build SOURCE FOLDER OPTION...
build() {
  cmake -S "$1" -B "$2" "${@:3}" --log-level=WARNING >/dev/null
  cmake --build "$2" --parallel "$(nproc)" | { grep -v '^\[\|^Consolidate' || true; }
}

# plays PROGRAM static|shared: it prints the golden record, and is linked as it should be.
plays() {
  "$1" 2>/dev/null | cmp - "$golden"
  local linked=static
  [[ $(readelf -d "$1") != *'[libxadrez_sorte.so.1]'* ]] || linked=shared
  [ "$linked" = "$2" ] || fail "$1 is linked to the $linked library"
  # This program never calls the engine, so the linker must have dropped it.
  [[ $(nm "$1") != *xds_engine_new* ]] || fail "$1 holds the whole library"
}

step "clippy"
cargo clippy --locked -p xadrez-sorte-ffi -p xadrez-sorte-export -p xadrez-sorte-fuzz -p xadrez-sorte-c-bench --all-targets -- -D warnings
cargo clippy --locked -p xadrez-sorte-ffi --no-default-features -- -D warnings

step "The generated declarations are fresh, and panics stay inside"
cargo test --locked -p xadrez-sorte-ffi

step "Each header alone, without a warning"
cc -std=c99 "${warnings[@]}" -fsyntax-only include/xadrez_sorte.h
c++ -std=c++11 "${warnings[@]}" -fsyntax-only -x c++ include/xadrez_sorte.h
c++ -std=c++20 "${warnings[@]}" -fsyntax-only include/xadrez_sorte.hpp
cc -std=c99 "${warnings[@]}" -fsyntax-only -Iinclude benches/*/*.c examples/c/*.c

step "Building and installing, then moving the installation"
build . "$work/library" "$cargo_dir" -DCMAKE_INSTALL_LIBDIR=lib
cmake --install "$work/library" --prefix "$work/first-prefix" >/dev/null
mv "$work/first-prefix" "$prefix"
rm -r "$work/library"

step "The libraries and C# have the header's functions and no others"
grep '^[A-Za-z]' include/xadrez_sorte.h | grep -o 'xds_[a-z_]*' | sort >"$work/declared"
grep -oP 'EntryPoint = "\K\w+' include/XadrezSorte.cs | sort | diff "$work/declared" -
nm -D --defined-only "$prefix/lib/libxadrez_sorte.so" | awk '{print $3}' | sort | diff "$work/declared" -
nm -g --defined-only "$prefix/lib/libxadrez_sorte.a" | awk 'NF == 3 {print $3}' | sort | diff "$work/declared" -

step "find_package and add_subdirectory, from outside the checkout"
mkdir "$work/consumer"
cp tests/c/consumer/CMakeLists.txt examples/c/first_game.c "$work/consumer"
build "$work/consumer" "$work/found" -DCMAKE_PREFIX_PATH="$prefix"
build "$work/consumer" "$work/added" -DCHECKOUT="$root" "$cargo_dir"
for program in "$work"/{found,added}/{static,shared}; do plays "$program" "$(basename "$program")"; done
build examples/c "$work/example" -DCMAKE_PREFIX_PATH="$prefix"
plays "$work/example/first_game" static

step "pkg-config"
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
read -ra shared_flags <<<"$(pkg-config --cflags --libs xadrez_sorte) -Wl,-rpath,$prefix/lib"
read -ra static_flags <<<"$(pkg-config --static --cflags --libs xadrez_sorte) -static"
cc "$work/consumer/first_game.c" "${shared_flags[@]}" -o "$work/shared"
cc "$work/consumer/first_game.c" "${static_flags[@]}" -o "$work/static"
plays "$work/shared" shared
plays "$work/static" static
read -ra own_static_flags < <(pkg-config --static --cflags --libs xadrez_sorte | sed s/-lxadrez_sorte/-l:libxadrez_sorte.a/)
cc "$work/consumer/first_game.c" "${own_static_flags[@]}" -o "$work/static"
plays "$work/static" static

step "The Rust target follows the C toolchain, and the options reach cargo"
# says 'PATTERN' OPTION...: a cross build that prints cargo's arguments says this.
says() {
  local said
  rm -rf "$work/cross"
  said=$(exec 2>&1; cmake -S . -B "$work/cross" -DCMAKE_SYSTEM_NAME=Linux -DXADREZ_SORTE_CARGO=/bin/echo "${@:2}" &&
    cmake --build "$work/cross" --target xadrez_sorte_cargo_build) || true
  [[ $said =~ $1 ]] || fail "expected '$1' in: $said"
}
says "target is $(uname -m)-linux-android" -DCMAKE_C_FLAGS=-D__ANDROID__
says 'Error.*Set XADREZ_SORTE_RUST_TARGET' -DCMAKE_C_FLAGS=-U__linux__
says 'Error.*one architecture at a time' -DCMAKE_OSX_ARCHITECTURES='arm64;x86_64'
says 'Error.*cannot build for none' -DXADREZ_SORTE_RUST_TARGET=none
says "--target $(rustc --print host-tuple) .*--no-default-features -- -Clinker=.* -Clink-arg=-Wl,-z,now" \
  -DXADREZ_SORTE_ENGINE=OFF -DCMAKE_SHARED_LINKER_FLAGS=-Wl,-z,now

step "With CARGO_HOME unset, CMake does not look for Rust in /bin"
rm -rf "$work/cross"
searched=$(env -u CARGO_HOME HOME="$work/nobody" RUSTUP_HOME="${RUSTUP_HOME:-$HOME/.rustup}" \
  cmake -S . -B "$work/cross" --debug-find-var=XADREZ_SORTE_CARGO 2>&1)
[[ $(grep -m 1 '^ */.*/cargo$' <<<"$searched") == *"$work/nobody/.cargo/bin/cargo" ]] || fail "$searched"

step "The C and C++ tests, and the window game"
build tests/c "$work/tests" -DCMAKE_PREFIX_PATH="$prefix"
ctest --test-dir "$work/tests" --parallel "$(nproc)" --output-on-failure --no-tests=error
mkdir -p "$TOOLS/screenshots" && cp "$work"/tests/*.bmp "$TOOLS/screenshots"

step "The game in Spanish, played by random clicks"
spanish=$work/tests/window_game/spanish_game
awk 'BEGIN { srand(1); print "pista"; while (++n < 50000) printf "%c%d\n", 97 + int(rand() * 8), 1 + int(rand() * 8) }' >"$work/clicks"
for seed in 1 2 3 4 5; do "$spanish" $seed <"$work/clicks"; done >"$work/spanish"
for said in 'Empiez\|empieza' 'el turno: ' 'Prueba ' 'Elige primero' 'para la promoción' '^1\. ' '^\(Ganas\|La máquina gana\): '; do
  grep -q "$said" "$work/spanish" || fail "the game in Spanish never says '$said'"
done
! grep -m 1 '…\|\bthe\b' "$work/spanish" || fail "the game in Spanish lacks a word"
[ "$(echo abandonar | "$spanish" 7 | tail -n 1)" = 'La máquina gana por abandono.' ] || fail "resigning in Spanish"

step "The programs in the manual and the READMEs"
mkdir "$work/manual"
shopt -s nullglob
awk -v folder="$work/manual" '
  /^```/ { file = $0 ~ /^```(c|cpp)$/ ? folder "/" ++count "." substr($0, 4) : ""; next }
  file { print > file }' docs/c.md README*.md
sources=("$work"/manual/*.c*)
[ ${#sources[@]} -ge 3 ] || fail "the manual's programs were not found"
for source in "${sources[@]}"; do
  [[ $source == *.c ]] && compiler=(cc -std=c99) || compiler=(c++ -std=c++17)
  "${compiler[@]}" -Wall -Werror "$source" "${shared_flags[@]}" -pthread -o "$work/manual/program"
  printf 'e1e3\n--\n' | { "$work/manual/program" && cat; } >/dev/null
done
sed -n '/^```lua/,/^```/{/^```/!p}' docs/c.md | LD_LIBRARY_PATH=$prefix/lib luajit - | grep 'wins'

step "The header has each C name that the manual shows"
for name in $(grep -ohP '\b(xds_|XDS_|Xds)[A-Za-z_]*[A-Za-z]\b' docs/*.md README*.md | sort -u); do
  grep -qw "$name" include/xadrez_sorte.h || fail "the header lacks $name"
done
