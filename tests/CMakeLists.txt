find_package(doctest REQUIRED)
find_package(rapidcheck REQUIRED)
pkg_check_modules(poppler-cpp REQUIRED QUIET IMPORTED_TARGET poppler-cpp)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(tests ${sources})
target_include_directories(tests PRIVATE .)
# Unoptimised, tests compile in half the time, and the code that they test is optimised anyway.
target_compile_options(tests PRIVATE -O0)
target_compile_definitions(tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS PUNCHBOARD_SHARE="${share}"
                                         PUNCHBOARD_SOURCE="${CMAKE_SOURCE_DIR}")
target_link_libraries(tests PRIVATE app doctest::doctest rapidcheck PkgConfig::poppler-cpp)

include(doctest)
doctest_discover_tests(tests)
