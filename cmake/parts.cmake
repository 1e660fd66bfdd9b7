# The programs are put together from parts. A part is a layer of the shared code or of one lab, and
# belongs to one group:
#   engine   engines, agents and pictures, which every program has
#   app      scenes, which the page and the tests add
#   page     panels, which need Dear ImGui
#   api      the bindings of the JavaScript API
#   command  the command line
#   tests    the doctest suite

# Most of a file's compile time is headers, so they are read once, and a part is one unit.
set(common_headers <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <span> <string>
  <variant> <vector> <fmt/format.h>)
set(warnings -Wall -Wextra -Wno-missing-field-initializers)

# For `npm run lint`. Editors, too, find each file's flags in these targets' compile commands.
add_custom_target(each_file_alone)

# `flags` are what a precompiled header and its users must agree on.
function(add_objects target group flags)
  string(MAKE_C_IDENTIFIER "headers${flags}" headers)
  if(NOT TARGET ${headers})
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
    add_library(${headers} OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/empty.cpp")
    target_compile_options(${headers} PRIVATE ${flags})
    target_precompile_headers(${headers} PRIVATE ${common_headers})
  endif()
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${ARGN})
  if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} REUSE_FROM ${headers})
  endif()
  target_compile_options(${target} PRIVATE ${warnings} ${flags})
  if(group STREQUAL page)
    target_link_libraries(${target} PRIVATE imgui)
  endif()
endfunction()

function(add_to_group target group flags apart)
  add_objects(${target} ${group} "${flags}" ${ARGN})
  set_property(GLOBAL APPEND PROPERTY ${group}_parts ${target})
  if(NOT apart)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()

  # Each file is linted once: natively, unless only the WebAssembly has it.
  if(group MATCHES "^wide" OR (EMSCRIPTEN AND NOT group MATCHES "page|api"))
    return()
  endif()
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS ON)
  if(NOT apart) # then a file might compile only after its neighbour
    add_objects(${target}_alone ${group} "${flags}" ${ARGN})
    target_compile_options(${target}_alone PRIVATE -fsyntax-only -Werror
      -Wno-unused-command-line-argument) # the -c that CMake adds
    set_target_properties(${target}_alone PROPERTIES EXPORT_COMPILE_COMMANDS ON)
    add_dependencies(each_file_alone ${target}_alone)
  endif()
endfunction()

# add_part(NAME GROUP FILES glob... [APART] [FOR_SPEED path...] [BALANCED path...])
#
# The first load is mostly code, so WebAssembly is compiled for size, except the files and folders
# that are named: FOR_SPEED for what learns, and BALANCED for what reads each row or paints each
# shape. With APART each file is a unit of its own, and so may use the same names as another.
function(add_part name group)
  cmake_parse_arguments(PARSE_ARGV 2 part APART "" "FILES;FOR_SPEED;BALANCED")
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${part_FILES})
  if(NOT files)
    return()
  endif()

  if(NOT EMSCRIPTEN)
    if(NOT group STREQUAL engine AND CMAKE_BUILD_TYPE STREQUAL Release AND NOT LSLAB_SANITIZERS)
      set(level -O1) # nothing waits for these, except to compile them
    endif()
    add_to_group(${name} ${group} "${level}" ${part_APART} ${files})
    if(wide_program AND group MATCHES "engine|command")
      add_to_group(${name}_avx2 wide_${group} "${level};-mavx2" ${part_APART} ${files})
    endif()
    return()
  endif()

  foreach(file IN LISTS files)
    cmake_path(GET file PARENT_PATH folder)
    if(file IN_LIST part_FOR_SPEED OR folder IN_LIST part_FOR_SPEED)
      list(APPEND O3 ${file})
    elseif(file IN_LIST part_BALANCED)
      list(APPEND Os ${file})
    else()
      list(APPEND Oz ${file})
    endif()
  endforeach()
  foreach(level Oz Os O3)
    if(${level})
      add_to_group(${name}_${level} ${group} -${level} ${part_APART} ${${level}})
    endif()
  endforeach()
endfunction()

# For a lab's CMakeLists.txt. It takes FOR_SPEED and BALANCED.
function(add_lab)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME lab)
  add_part(${lab}_engine engine FILES *.cpp engine/*.cpp pictures/*.cpp ${ARGN})
  add_part(${lab}_agents engine FILES agents/*.cpp APART ${ARGN})
  add_part(${lab}_scene app FILES scene/*.cpp ${ARGN})
  if(EMSCRIPTEN)
    add_part(${lab}_panels page FILES panels/*.cpp ${ARGN})
  endif()
endfunction()

# add_program(NAME GROUP...)
#
# Where units share an inline function, the linker takes the first one's. So the page names its
# smallest code first, and a native program its fastest.
function(add_program name)
  add_executable(${name})
  foreach(group IN LISTS ARGN)
    get_property(parts GLOBAL PROPERTY ${group}_parts)
    target_link_libraries(${name} PRIVATE ${parts})
  endforeach()
  target_link_libraries(${name} PRIVATE fmt)
endfunction()
