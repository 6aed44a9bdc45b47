# `apple_environment`: what rustc must be told for Apple's targets. It reads these from the environment.

set(apple_environment "")
if(NOT rust_target MATCHES "-apple-(darwin|ios)")
  return()
endif()

# rustc takes only a path. For an SDK's name, such as iphoneos, it asks xcrun.
if(IS_ABSOLUTE "${CMAKE_OSX_SYSROOT}")
  list(APPEND apple_environment "SDKROOT=${CMAKE_OSX_SYSROOT}")
endif()

if(CMAKE_OSX_DEPLOYMENT_TARGET AND rust_target MATCHES "-ios")
  list(APPEND apple_environment "IPHONEOS_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
elseif(CMAKE_OSX_DEPLOYMENT_TARGET)
  list(APPEND apple_environment "MACOSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
endif()

# Build scripts run on the Mac, even in a build for a phone. Xcode puts a `cc` first in PATH that
# knows no SDK, and they fail to link with it. The system's `cc` finds the Mac's SDK by itself.
if(rust_host MATCHES "-apple-darwin$" AND rust_target MATCHES "-ios")
  string(MAKE_C_IDENTIFIER "CARGO_TARGET_${rust_host}_LINKER" host_linker)
  string(TOUPPER ${host_linker} host_linker)
  list(APPEND apple_environment "${host_linker}=/usr/bin/cc")
endif()
