cmake_minimum_required(VERSION 3.25)
project(Punchboard VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
# Without fused multiply-add, every processor draws the same bytes.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -ffp-contract=off)

# GCC 12 gives this warning wrongly for std::optional and std::shared_ptr in aggregates.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

# A folder's files are compiled several at once, which halves a clean build. So their private names must differ.
option(CMAKE_UNITY_BUILD "Compile several files at once" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)

option(PUNCHBOARD_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(PUNCHBOARD_RACES "Build with the thread sanitizer" OFF)
option(PUNCHBOARD_FUZZ "Build the fuzzers, which needs Clang" OFF)
if(PUNCHBOARD_SANITIZE OR PUNCHBOARD_FUZZ)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                      $<$<BOOL:${PUNCHBOARD_FUZZ}>:-fsanitize=fuzzer-no-link>)
  add_link_options(-fsanitize=address,undefined)
elseif(PUNCHBOARD_RACES)
  add_compile_options(-fsanitize=thread)
  add_link_options(-fsanitize=thread)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
foreach(package cairo-ft fmt fontconfig freetype2 glib-2.0 harfbuzz harfbuzz-subset libdeflate libqpdf librsvg-2.0 libzip libzstd md4c md4c-html pango pugixml
        lcms2 libexif libjpeg libpng libwebp libwebpdemux pangocairo pangoft2
        qrcodegencpp tomlplusplus zlib cpp-httplib CLI11 nlohmann_json)
  pkg_check_modules(${package} REQUIRED QUIET IMPORTED_TARGET ${package})
endforeach()
find_library(HYPHEN_LIBRARY hyphen REQUIRED)
# Debian's cpp-httplib calls OpenSSL in its header, though its pkg-config file does not link it.
if("-DCPPHTTPLIB_OPENSSL_SUPPORT" IN_LIST cpp-httplib_CFLAGS)
  pkg_check_modules(openssl REQUIRED QUIET IMPORTED_TARGET openssl)
  target_link_libraries(PkgConfig::cpp-httplib INTERFACE PkgConfig::openssl)
endif()

if(WIN32)
  add_compile_definitions(_USE_MATH_DEFINES _FILE_OFFSET_BITS=64 _WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN)
  add_compile_options(-Wa,-mbig-obj)
  add_link_options(LINKER:--stack,8388608) # as on Linux, which the limits on nesting count on
endif()

include(cmake/Folders.cmake)
add_folder(base USES Threads::Threads PACKAGES fmt glib-2.0 pango)
add_folder(input USES base PACKAGES fmt glib-2.0 libzip libzstd md4c md4c-html nlohmann_json pugixml tomlplusplus zlib)
add_folder(edit USES input PACKAGES fmt glib-2.0)
add_folder(model USES base)
add_folder(load USES input model)
add_folder(rules USES model)
add_folder(play USES rules)
add_folder(picture USES base ${HYPHEN_LIBRARY}
           PACKAGES cairo-ft fontconfig freetype2 harfbuzz librsvg-2.0 pango pugixml
                    lcms2 libdeflate libexif libjpeg libpng libwebpdemux pangocairo pangoft2)
target_compile_options(picture PRIVATE -fopenmp-simd) # for "#pragma omp simd"; it links nothing
add_folder(layout USES play picture PACKAGES qrcodegencpp)
add_folder(impose USES base)
add_folder(compose USES layout impose)
add_folder(output USES picture PACKAGES cairo-ft fmt fontconfig harfbuzz-subset lcms2 libdeflate libqpdf libwebp pugixml)
# A layer's function that its list does not declare is a mistake.
target_compile_options(layout PRIVATE -Werror=missing-declarations)
target_compile_options(load PRIVATE -Werror=missing-declarations)
add_folder(produce USES load compose output PACKAGES nlohmann_json)
add_folder(commands USES produce PACKAGES CLI11 nlohmann_json)
add_folder(studio USES commands edit PACKAGES cpp-httplib nlohmann_json)
add_folder(app USES studio PACKAGES CLI11 nlohmann_json)
target_compile_definitions(app PRIVATE PUNCHBOARD_VERSION="${PROJECT_VERSION}")

add_executable(punchboard src/app/main.cpp)
target_link_libraries(punchboard PRIVATE app)

include(cmake/Resources.cmake)
include(cmake/Web.cmake)
include(cmake/Messages.cmake)
target_compile_definitions(punchboard PRIVATE PUNCHBOARD_SHARE="${share}")

if(WIN32)
  include(packaging/windows/Programs.cmake)
endif()

option(PUNCHBOARD_TESTS "Build the tests" OFF)
if(PUNCHBOARD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(PUNCHBOARD_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

include(cmake/Install.cmake)
