# Compiles po/ into share/punchboard/messages, since the one library that reads PO files is under the GPL.
file(MAKE_DIRECTORY ${share}/messages)
file(GLOB translations CONFIGURE_DEPENDS po/*.po)
foreach(translation ${translations})
  cmake_path(GET translation STEM language)
  list(APPEND catalogues ${share}/messages/${language}.json)
  add_custom_command(OUTPUT ${share}/messages/${language}.json
                     COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/scripts/compile-messages.mjs ${translation}
                             ${share}/messages/${language}.json
                     DEPENDS ${translation} scripts/compile-messages.mjs
                     COMMENT "Compiling po/${language}.po"
                     VERBATIM)
endforeach()
add_custom_target(messages DEPENDS ${catalogues})
add_dependencies(app messages)
