# The C tests, with the golden game, on other platforms. No Rust target is named to CMake.
source tests/targets.sh
need 'cmake --version && make --version' cmake make

work=$TOOLS/platforms
export CFLAGS=-O1

# on TARGET 'KIND;…' COMMAND...: COMMAND configures the build, and each kind of library is tested.
on() (
  step "$1"
  use_rust_target "$1" 1.93.1
  rm -rf "${work:?}/$1"
  "${@:3}" -S tests/platforms -B "$work/$1" -DKINDS="$2" -DXADREZ_SORTE_CARGO_TARGET_DIR="$work/cargo" |
    grep -x -- "-- xadrez-sorte: the Rust target is $1"
  cmake --build "$work/$1" --parallel "$(nproc)" >/dev/null
  WINEPATH=$work/$1/xadrez-sorte/lib ctest --test-dir "$work/$1" --output-on-failure --no-tests=error
)

need 'qemu-aarch64 --version && aarch64-linux-gnu-gcc --version' qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
on aarch64-unknown-linux-gnu 'static;shared' cmake -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc \
  -DCMAKE_CROSSCOMPILING_EMULATOR='qemu-aarch64;-L;/usr/aarch64-linux-gnu' \
  -DCMAKE_SHARED_LINKER_FLAGS=-Wl,-z,max-page-size=0x20000
readelf -lW "$work"/aarch64-*/xadrez-sorte/lib/libxadrez_sorte.so.0 | grep -q 'LOAD.* 0x20000$'

need 'qemu-i386 --version && i686-linux-gnu-gcc --version' qemu-user gcc-i686-linux-gnu libc6-dev-i386-cross
on i686-unknown-linux-gnu 'static;shared' cmake -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_C_COMPILER=i686-linux-gnu-gcc \
  -DCMAKE_CROSSCOMPILING_EMULATOR='qemu-i386;-L;/usr/i686-linux-gnu'

need 'musl-gcc --version' musl-tools
on x86_64-unknown-linux-musl static cmake -DCMAKE_C_COMPILER=musl-gcc

need 'wine --version && x86_64-w64-mingw32-gcc --version' wine wine64 gcc-mingw-w64-x86-64
export WINEPREFIX=$TOOLS/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
on x86_64-pc-windows-gnu 'static;shared' cmake -DCMAKE_SYSTEM_NAME=Windows \
  -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc -DCMAKE_CROSSCOMPILING_EMULATOR=wine

step "The C++ header after windows.h"
need 'x86_64-w64-mingw32-g++-posix --version' g++-mingw-w64-x86-64-posix
x86_64-w64-mingw32-g++-posix -std=c++17 -Wall -Wextra -Werror -fsyntax-only -Iinclude tests/cpp/macros.cpp

if ! command -v emcmake >/dev/null; then
  PATH=$TOOLS/emscripten/bin:$PATH
  command -v emcmake >/dev/null ||
    micromamba create --yes --quiet --prefix "$TOOLS/emscripten" -c conda-forge emscripten=4.0.9 || {
    echo "The tests need Emscripten 4 in PATH. See https://emscripten.org" >&2
    exit 1
  }
fi
on wasm32-unknown-emscripten static emcmake cmake

on "$(rustc --print host-tuple)" 'static;shared' cmake -DXADREZ_SORTE_ENGINE=OFF
[[ $(nm "$work/$(rustc --print host-tuple)/xadrez-sorte/lib/libxadrez_sorte.a") != *xds_engine* ]]
