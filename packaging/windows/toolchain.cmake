# Cross-compiles with Debian's MinGW-w64, against the libraries that build-libraries put in $WINDOWS_PREFIX.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CXX_FLAGS_INIT -DCAIRO_WIN32_STATIC_BUILD)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -fstack-protector") # that links libssp, which Cairo calls

set(CMAKE_FIND_ROOT_PATH $ENV{WINDOWS_PREFIX} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} $ENV{WINDOWS_PREFIX}/lib/pkgconfig:$ENV{WINDOWS_PREFIX}/share/pkgconfig)
set(PKG_CONFIG_ARGN --static)
