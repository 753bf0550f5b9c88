# Gathers what the program reads at run time into share/punchboard, beside it.
set(share ${CMAKE_BINARY_DIR}/share/punchboard)
file(MAKE_DIRECTORY ${share}/stock-fonts ${share}/spare-fonts ${share}/hyphenation)
foreach(folder templates fonts scenarios web)
  file(CREATE_LINK ${CMAKE_SOURCE_DIR}/${folder} ${share}/${folder} SYMBOLIC)
endforeach()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS fonts/stock.txt)
file(STRINGS fonts/stock.txt faces REGEX "^[^#]")
foreach(face ${faces})
  file(GLOB_RECURSE found /usr/share/fonts/${face} /usr/local/share/fonts/${face})
  if(NOT found)
    message(FATAL_ERROR "The font ${face} is missing: ./run installs it, and fonts/stock.txt names its package.")
  endif()
  list(GET found 0 file)
  file(COPY ${file} DESTINATION ${share}/stock-fonts)
endforeach()

# For Chinese and Japanese in a bare table, which has nowhere to name a font.
file(GLOB_RECURSE found /usr/share/fonts/DroidSansFallbackFull.ttf)
file(COPY ${found} DESTINATION ${share}/spare-fonts)

foreach(dictionary pl_PL fr en_GB)
  find_file(HYPHENATION_${dictionary} hyph_${dictionary}.dic PATHS /usr/share/hyphen REQUIRED)
  string(SUBSTRING ${dictionary} 0 2 language)
  file(COPY_FILE ${HYPHENATION_${dictionary}} ${share}/hyphenation/${language}.dic ONLY_IF_DIFFERENT)
endforeach()
