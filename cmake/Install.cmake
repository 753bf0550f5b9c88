# The program finds share/punchboard beside its own folder, wherever the two are put.
include(GNUInstallDirs)
install(TARGETS punchboard)
install(DIRECTORY templates fonts scenarios ${share}/web ${share}/messages ${share}/stock-fonts ${share}/fallback-fonts
                  ${share}/hyphenation
        DESTINATION share/punchboard)
if(NOT WIN32)
  install(FILES docs/punchboard.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(PROGRAMS packaging/linux/punchboard-desktop TYPE BIN)
  install(FILES packaging/linux/punchboard.desktop DESTINATION share/applications)
  install(FILES packaging/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME punchboard.svg)
endif()
install(FILES LICENSE README.md DESTINATION share/doc/punchboard)
install(DIRECTORY docs DESTINATION share/doc/punchboard PATTERN punchboard.1 EXCLUDE)

# The fonts and dictionaries are copies, and two libraries are compiled in, so their licences go with them.
foreach(package fonts-dejavu-core fonts-droid-fallback fonts-lato fonts-league-spartan fonts-noto-color-emoji
        fonts-roboto-slab fonts-symbola fonts-vollkorn fonts-wqy-microhei fonts-yanone-kaffeesatz
        hyphen-en-gb hyphen-fr hyphen-pl libcli11-dev nlohmann-json3-dev)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION share/doc/punchboard/licences RENAME ${package} OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME punchboard)
set(CPACK_PACKAGE_CONTACT "The Punchboard project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Turns plain files into a board game to print, cut and play")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
set(CPACK_STRIP_FILES ON)
include(CPack)
