/* Never compiles: its error names the Rust target that matches the C compiler and its flags. */

#include <stdint.h>
#ifdef __APPLE__
#include <TargetConditionals.h>
#endif

#if (defined __x86_64__ || defined _M_X64) && !defined __ILP32__ && !defined _M_ARM64EC
#define X64 1
#elif defined __i386__ || defined _M_IX86
#define X86 1
#elif (defined __AARCH64EL__ || defined _M_ARM64) && !defined __ILP32__
#define ARM64 1
#elif defined __ARMEL__ && __ARM_ARCH >= 7
#define ARMV7 1
#endif

/* musl has no macro of its own. */
#if defined __linux__ && !defined __GLIBC__ && !defined __OHOS__
#define MUSL 1
#elif defined __linux__ && defined __GLIBC__ && !defined __UCLIBC__
#define GLIBC 1
#endif

#if defined __EMSCRIPTEN__ && defined __wasm32__
#error target=wasm32-unknown-emscripten

#elif defined __ANDROID__ && ARM64
#error target=aarch64-linux-android
#elif defined __ANDROID__ && ARMV7
#error target=armv7-linux-androideabi
#elif defined __ANDROID__ && X64
#error target=x86_64-linux-android
#elif defined __ANDROID__ && X86
#error target=i686-linux-android

#elif GLIBC && X64
#error target=x86_64-unknown-linux-gnu
#elif GLIBC && X86
#error target=i686-unknown-linux-gnu
#elif GLIBC && ARM64
#error target=aarch64-unknown-linux-gnu
#elif GLIBC && ARMV7 && defined __ARM_PCS_VFP
#error target=armv7-unknown-linux-gnueabihf
#elif MUSL && X64
#error target=x86_64-unknown-linux-musl
#elif MUSL && X86
#error target=i686-unknown-linux-musl
#elif MUSL && ARM64
#error target=aarch64-unknown-linux-musl

#elif defined _MSC_VER && X64
#error target=x86_64-pc-windows-msvc
#elif defined _MSC_VER && X86
#error target=i686-pc-windows-msvc
#elif defined _MSC_VER && ARM64
#error target=aarch64-pc-windows-msvc
#elif defined __MINGW32__ && defined __clang__ && X64
#error target=x86_64-pc-windows-gnullvm
#elif defined __MINGW32__ && defined __clang__ && X86
#error target=i686-pc-windows-gnullvm
#elif defined __MINGW32__ && defined __clang__ && ARM64
#error target=aarch64-pc-windows-gnullvm
#elif defined __MINGW32__ && X64
#error target=x86_64-pc-windows-gnu
#elif defined __MINGW32__ && X86
#error target=i686-pc-windows-gnu

#elif TARGET_OS_OSX && ARM64
#error target=aarch64-apple-darwin
#elif TARGET_OS_OSX && X64
#error target=x86_64-apple-darwin
#elif TARGET_OS_IOS && TARGET_OS_SIMULATOR && ARM64
#error target=aarch64-apple-ios-sim
#elif TARGET_OS_IOS && TARGET_OS_SIMULATOR && X64
#error target=x86_64-apple-ios
#elif TARGET_OS_IOS && !TARGET_OS_MACCATALYST && ARM64
#error target=aarch64-apple-ios

#else
#error No target is known.
#endif
