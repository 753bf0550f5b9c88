# Bundles the studio's page into share/punchboard/web. ./run installs the npm packages that this needs.
find_program(NODE node REQUIRED)
if(IS_SYMLINK ${share}/web)
  file(REMOVE ${share}/web)
endif()
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS web/*)
add_custom_command(OUTPUT ${share}/web/main.js
                   COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/scripts/bundle-web.mjs ${share}/web
                   DEPENDS ${page_sources} scripts/bundle-web.mjs package-lock.json
                   COMMENT "Bundling the studio's page"
                   VERBATIM)
add_custom_target(web DEPENDS ${share}/web/main.js)
add_dependencies(punchboard web)
