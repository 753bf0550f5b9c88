# One library for each folder of src/. USES names the folders it may depend on, PACKAGES its private libraries.
# It may include its own headers, those of the folders that it uses, and so on down. Any other stops the build.
function(add_folder name)
  cmake_parse_arguments(FOLDER "" "" "USES;PACKAGES" ${ARGN})
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  set(sources ${files})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|\\.h$")
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/system/linux_[^/]*$")
  else()
    list(FILTER sources EXCLUDE REGEX "/system/windows_[^/]*$")
  endif()

  set(allowed ${name})
  foreach(used ${FOLDER_USES})
    get_property(inherited GLOBAL PROPERTY allowed_in_${used})
    list(APPEND allowed ${inherited})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set_property(GLOBAL PROPERTY allowed_in_${name} ${allowed})

  set(check ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake)
  add_custom_command(OUTPUT ${name}.checked
                     COMMAND ${CMAKE_COMMAND} -Dfolder=${folder} "-Dallowed=${allowed}" -P ${check}
                     COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked
                     DEPENDS ${files} ${check}
                     COMMENT "Checking what src/${name} includes"
                     VERBATIM)
  add_custom_target(${name}-includes DEPENDS ${name}.checked)

  add_library(${name} STATIC ${sources})
  add_dependencies(${name} ${name}-includes)
  target_include_directories(${name} PUBLIC src)
  list(TRANSFORM FOLDER_PACKAGES PREPEND PkgConfig::)
  target_link_libraries(${name} PUBLIC ${FOLDER_USES} PRIVATE ${FOLDER_PACKAGES})
endfunction()
