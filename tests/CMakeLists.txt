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
target_link_libraries(tests PRIVATE app doctest::doctest rapidcheck PkgConfig::libqpdf PkgConfig::libzip PkgConfig::pango
                                    PkgConfig::poppler-cpp PkgConfig::pugixml PkgConfig::zbar)

include(doctest)
doctest_discover_tests(tests ADD_LABELS 1)

# Debian's own Python, which has the packages that ./run installs.
find_program(PYTHON python3 HINTS /usr/bin REQUIRED)
function(add_python_test name module)
  add_test(NAME ${name} COMMAND ${PYTHON} -B -m unittest ${module} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT PUNCHBOARD=$<TARGET_FILE:punchboard>)
endfunction()
add_python_test("pictures: every page is as stored" pictures.test_pages)
add_python_test("pictures: every kind of thing is drawn" pictures.test_kinds)
add_python_test("pictures: the comparison sees small changes" pictures.test_comparison)
add_python_test("fonts of every kind print in Poppler and MuPDF" fonts.test_fonts)
add_python_test("images: PNG, JPEG and WebP are read and stored" images.test_rasters)
add_python_test("images: a whole face, with bleed and with less ink" images.test_faces)
add_python_test("images: what an SVG is warned of, and its fonts" images.test_svg)
add_python_test("messages are in English, Polish and French" app.test_messages)
add_python_test("visitors: documents are tagged" visitors.test_tags)
add_python_test("visitors: the folder for the web" visitors.test_site)
add_python_test("released games give the released files and JSON" released.test_promises)

add_test(NAME "the preview, in a browser" COMMAND npm test WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
set_tests_properties("the preview, in a browser" PROPERTIES ENVIRONMENT "PUNCHBOARD=$<TARGET_FILE:punchboard>;LANGUAGE=en"
                     RUN_SERIAL ON)
