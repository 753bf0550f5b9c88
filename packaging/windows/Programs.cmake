# What only Windows has: the icon, the manifest, and the program that people double-click.
enable_language(RC)
set(here ${CMAKE_CURRENT_LIST_DIR})

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
foreach(size 16 24 32 48 64 256)
  add_custom_command(OUTPUT icon-${size}.png
                     COMMAND ${RSVG_CONVERT} --width ${size} --output icon-${size}.png ${here}/../icon.svg
                     DEPENDS ${here}/../icon.svg
                     VERBATIM)
  list(APPEND icon_sizes icon-${size}.png)
endforeach()
list(POP_BACK icon_sizes largest)
add_custom_command(OUTPUT icon.ico
                   COMMAND ${ICOTOOL} --create --output icon.ico ${icon_sizes} --raw ${largest}
                   DEPENDS ${icon_sizes} ${largest}
                   VERBATIM)

configure_file(${here}/resources.rc.in resources.rc @ONLY)
add_library(windows-resources OBJECT ${CMAKE_BINARY_DIR}/resources.rc ${CMAKE_BINARY_DIR}/icon.ico)
set_source_files_properties(${CMAKE_BINARY_DIR}/resources.rc
                            PROPERTIES OBJECT_DEPENDS "${CMAKE_BINARY_DIR}/icon.ico;${here}/manifest.xml")
target_link_libraries(punchboard PRIVATE windows-resources)
# GIO and Cairo name the last three by their paths, which CMake puts too early for a static link.
target_link_libraries(base PRIVATE ws2_32 dnsapi iphlpapi msimg32)

add_executable(launcher WIN32 ${here}/launcher.cpp)
target_link_libraries(launcher PRIVATE windows-resources)
target_link_options(launcher PRIVATE -municode)
set_target_properties(launcher PROPERTIES OUTPUT_NAME Punchboard RUNTIME_OUTPUT_DIRECTORY launcher)
install(TARGETS launcher DESTINATION .)
install(FILES ${here}/fonts.conf DESTINATION bin/fonts) # where Fontconfig looks

# These bring in windows.h, whose macros would spoil the rest of a batch.
file(GLOB with_macros CONFIGURE_DEPENDS src/base/system/windows_*.cpp)
set_source_files_properties(${with_macros} src/app/command_line.cpp src/commands/flags.cpp src/commands/usage.cpp
                            src/studio/server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
