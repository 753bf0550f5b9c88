find_package(doctest REQUIRED)
find_package(rapidcheck REQUIRED)
foreach(package poppler-cpp zbar)
  pkg_check_modules(${package} REQUIRED QUIET IMPORTED_TARGET ${package})
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/fuzz/entry\\.cpp$")
add_executable(tests ${sources})
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(tests PRIVATE .)
# Unoptimised, tests compile in half the time, and the code that they test is optimised anyway.
target_compile_options(tests PRIVATE -O0)
target_compile_definitions(tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS PUNCHBOARD_SHARE="${share}"
                                         PUNCHBOARD_SOURCE="${CMAKE_SOURCE_DIR}")
target_link_libraries(tests PRIVATE app doctest::doctest rapidcheck PkgConfig::libqpdf PkgConfig::pango
                                    PkgConfig::poppler-cpp PkgConfig::pugixml PkgConfig::zbar)

include(doctest)
doctest_discover_tests(tests ADD_LABELS 1)

add_test(NAME "the preview, in a browser" COMMAND npm test WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
set_tests_properties("the preview, in a browser" PROPERTIES ENVIRONMENT PUNCHBOARD=$<TARGET_FILE:punchboard> RUN_SERIAL ON)
