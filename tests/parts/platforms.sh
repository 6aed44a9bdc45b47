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
readelf -lW "$work"/aarch64-*/xadrez-sorte/lib/libxadrez_sorte.so.1 | grep -q 'LOAD.* 0x20000$'

need 'qemu-i386 --version && i686-linux-gnu-gcc --version' qemu-user gcc-i686-linux-gnu libc6-dev-i386-cross
on i686-unknown-linux-gnu 'static;shared' cmake -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_C_COMPILER=i686-linux-gnu-gcc \
  -DCMAKE_CROSSCOMPILING_EMULATOR='qemu-i386;-L;/usr/i686-linux-gnu'

need 'musl-gcc --version' musl-tools
on x86_64-unknown-linux-musl static cmake -DCMAKE_C_COMPILER=musl-gcc

step "The engine on older x86-64 processors"
for cpu in qemu64 Nehalem Haswell; do
  qemu-x86_64 -cpu $cpu "$work/x86_64-unknown-linux-musl/engine_static"
done

use_wine
on x86_64-pc-windows-gnu 'static;shared' cmake -DCMAKE_SYSTEM_NAME=Windows \
  -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc -DCMAKE_CROSSCOMPILING_EMULATOR=wine

step "The C++ header after windows.h"
need 'x86_64-w64-mingw32-g++-posix --version' g++-mingw-w64-x86-64-posix
x86_64-w64-mingw32-g++-posix -std=c++17 -Wall -Wextra -Werror -fsyntax-only -Iinclude tests/cpp/macros.cpp

use_emscripten
on wasm32-unknown-emscripten static emcmake cmake

on "$(rustc --print host-tuple)" 'static;shared' cmake -DXADREZ_SORTE_ENGINE=OFF
[[ $(nm "$work/$(rustc --print host-tuple)/xadrez-sorte/lib/libxadrez_sorte.a") != *xds_engine* ]]

# Apple's SDKs are not to be had here, so nothing is linked or run. A static library needs none.
# apple TARGET VERSION: the library is built for that version of the system, and cargo is told the SDK.
apple() (
  step "$1, compiled only"
  use_rust_target "$1" 1.93.1
  rm -rf "${work:?}/$1"
  cmake -S . -B "$work/$1" -DCMAKE_SYSTEM_NAME=Generic -DXADREZ_SORTE_RUST_TARGET="$1" \
    -DCMAKE_OSX_DEPLOYMENT_TARGET="$2" -DCMAKE_OSX_SYSROOT="$work" -DXADREZ_SORTE_CARGO_TARGET_DIR="$work/cargo" >/dev/null
  cmake --build "$work/$1" --verbose | grep -F "SDKROOT=$work " >/dev/null
  llvm-objdump --macho --private-headers "$work/$1/lib/libxadrez_sorte.a" | grep -x " *minos $2" >/dev/null
)
need 'llvm-objdump --version' llvm
apple aarch64-apple-darwin 12.3
apple aarch64-apple-ios 15.4
