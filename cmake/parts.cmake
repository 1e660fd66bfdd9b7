# The programs are put together from parts. A part is a layer of the shared code or of one lab, and
# belongs to one of three groups:
#   engine  engines, agents and pictures, which every program has
#   app     scenes, which the page and the tests add
#   page    panels, which need Dear ImGui

# Most of a file's compile time is headers, so they are read once, and a part is one unit.
set(common_headers <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <span> <string>
  <variant> <vector> <fmt/format.h>)

# `flags` are what a precompiled header and its users must agree on.
function(add_objects target group flags)
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${ARGN})
  string(MAKE_C_IDENTIFIER "headers${flags}" headers)
  if(NOT TARGET ${headers})
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
    add_library(${headers} OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/empty.cpp")
    target_compile_options(${headers} PRIVATE ${flags})
    target_precompile_headers(${headers} PRIVATE ${common_headers})
  endif()
  target_precompile_headers(${target} REUSE_FROM ${headers})
  target_compile_options(${target} PRIVATE ${warnings} ${flags})
  if(group STREQUAL page)
    target_link_libraries(${target} PRIVATE imgui)
  endif()
  set_property(GLOBAL APPEND PROPERTY ${group}_parts ${target})
endfunction()

# add_part(NAME GROUP FILES glob... [APART] [FOR_SPEED path...] [BALANCED path...])
#
# The first load is mostly code, so WebAssembly is compiled for size, except the files and folders
# that are named: FOR_SPEED for what learns, and BALANCED for what reads each row or paints each
# shape. With APART each file is a unit of its own, and so may use the same names as another.
function(add_part name group)
  cmake_parse_arguments(PARSE_ARGV 2 part APART "" "FILES;FOR_SPEED;BALANCED")
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${part_FILES})
  foreach(file IN LISTS files)
    cmake_path(GET file PARENT_PATH folder)
    if(NOT EMSCRIPTEN OR file IN_LIST part_FOR_SPEED OR folder IN_LIST part_FOR_SPEED)
      list(APPEND O3 ${file})
    elseif(file IN_LIST part_BALANCED)
      list(APPEND Os ${file})
    else()
      list(APPEND Oz ${file})
    endif()
  endforeach()

  if(NOT part_APART)
    set(CMAKE_UNITY_BUILD ON)
    set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
  endif()
  if(NOT EMSCRIPTEN AND O3)
    add_objects(${name} ${group} "" ${O3})
    if(wide_program AND group STREQUAL engine)
      set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
      add_objects(${name}_avx2 wide -mavx2 ${O3})
    endif()
  elseif(EMSCRIPTEN)
    foreach(level Oz Os O3)
      if(${level})
        add_objects(${name}_${level} ${group} -${level} ${${level}})
      endif()
    endforeach()
  endif()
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

function(link_parts program)
  foreach(group IN LISTS ARGN)
    get_property(parts GLOBAL PROPERTY ${group}_parts)
    target_link_libraries(${program} PRIVATE ${parts})
  endforeach()
endfunction()
