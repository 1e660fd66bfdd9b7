cmake_minimum_required(VERSION 3.25)
project(lslab LANGUAGES CXX)

set(LSLAB_LIBRARIES "${PROJECT_SOURCE_DIR}/.cache/libraries"
    CACHE PATH "Third-party sources, as `npm run build` lays them out")
if(NOT EXISTS "${LSLAB_LIBRARIES}/CLI")
  execute_process(COMMAND node tools/main.js headers WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endif()
if(NOT EXISTS "${LSLAB_LIBRARIES}/CLI")
  message(FATAL_ERROR "No libraries in ${LSLAB_LIBRARIES}. Getting them needs Node; see docs/building.md.")
endif()

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-adds would round differently from one processor to the next.
add_compile_options(-ffp-contract=off)
add_compile_options(-fno-math-errno) # lets four square roots become one instruction
add_compile_definitions(FMT_HEADER_ONLY FMT_USE_LOCALE=0)
include_directories(src)
include_directories(SYSTEM "${LSLAB_LIBRARIES}")
set(warnings -Wall -Wextra -Wno-missing-field-initializers)

if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fwasm-exceptions)
  add_link_options(-msimd128 -fwasm-exceptions)
else()
  find_package(Threads REQUIRED)
  link_libraries(Threads::Threads)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    add_compile_options(-msse4.1) # what WebAssembly SIMD needs too
  endif()
endif()

set(LSLAB_SANITIZERS "" CACHE STRING "For -fsanitize, such as address,undefined")
if(LSLAB_SANITIZERS)
  add_compile_options(-fsanitize=${LSLAB_SANITIZERS} -fno-sanitize-recover=all -O1 -g1
    -fno-sanitize-coverage=trace-cmp,stack-depth -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${LSLAB_SANITIZERS})
endif()

if(EMSCRIPTEN)
  set(imgui "${LSLAB_LIBRARIES}/imgui")
  add_library(imgui STATIC EXCLUDE_FROM_ALL ${imgui}/imgui.cpp ${imgui}/imgui_draw.cpp
    ${imgui}/imgui_tables.cpp ${imgui}/imgui_widgets.cpp ${imgui}/backends/imgui_impl_opengl3.cpp)
  target_include_directories(imgui SYSTEM PUBLIC ${imgui})
  target_compile_options(imgui PRIVATE -Oz)
  set_source_files_properties(${imgui}/imgui_draw.cpp PROPERTIES COMPILE_OPTIONS -Os)
  target_compile_definitions(imgui PRIVATE glGetIntegerv=lslab_get_gl_state) # see graphics.cpp
  # WebGL cannot offset indices, so a full page of curves needs them wider than 16 bits.
  target_compile_definitions(imgui PUBLIC ImDrawIdx=unsigned IMGUI_IMPL_OPENGL_ES3
    IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT
    IMGUI_DISABLE_FILE_FUNCTIONS IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS
    IMGUI_DISABLE_OBSOLETE_FUNCTIONS)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  set(wide_program lslab-avx2) # see src/platform/cli/wide.h
endif()

include(cmake/parts.cmake)
add_part(core engine FILES src/core/*.cpp
  BALANCED src/core/csv.cpp src/core/samples.cpp src/core/statistics.cpp)
add_part(experiment engine FILES src/experiment/*.cpp src/labs/list.cpp
  FOR_SPEED src/experiment/tally.cpp)
add_part(report engine FILES src/report/*.cpp src/report/*/*.cpp
  BALANCED src/report/axis.cpp src/report/canvas.cpp src/report/learning_chart.cpp)
add_part(app app FILES src/app/*.cpp src/app/*/*.cpp)
if(EMSCRIPTEN)
  add_part(ui page FILES src/ui/*.cpp src/ui/*/*.cpp BALANCED src/ui/imgui_canvas.cpp)
  add_part(bindings page FILES src/platform/page/*.cpp)
endif()
file(GLOB_RECURSE labs CONFIGURE_DEPENDS src/labs/CMakeLists.txt)
foreach(lab IN LISTS labs)
  cmake_path(GET lab PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

file(GLOB command_line CONFIGURE_DEPENDS src/platform/cli/*.cpp)
add_executable(lslab ${command_line})
set_target_properties(lslab PROPERTIES UNITY_BUILD ON)
target_compile_options(lslab PRIVATE ${warnings})
link_parts(lslab engine)

if(EMSCRIPTEN)
  set(module_options -Wno-version-check -sEXPORT_ES6 -sMODULARIZE -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=4MB -sSTACK_SIZE=512KB)
  function(add_module name)
    add_executable(${name} ${ARGN})
    target_compile_options(${name} PRIVATE ${warnings} -Oz)
    target_link_options(${name} PRIVATE ${module_options}
      -lembind --emit-tsd=${name}.d.ts --no-entry -sFILESYSTEM=0 -sEMBIND_AOT -sENVIRONMENT=web,worker,node)
  endfunction()

  target_link_options(lslab PRIVATE ${module_options} -sNODERAWFS -sENVIRONMENT=node -sEXIT_RUNTIME)

  add_module(engine src/platform/engine_bindings.cpp)
  link_parts(engine engine)

  add_module(page)
  target_link_options(page PRIVATE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
  link_parts(page page app engine)
else()
  install(TARGETS lslab)

  if(wide_program)
    add_executable(${wide_program} ${command_line})
    set_target_properties(${wide_program} PROPERTIES UNITY_BUILD ON EXPORT_COMPILE_COMMANDS OFF)
    target_compile_options(${wide_program} PRIVATE ${warnings} -mavx2)
    link_parts(${wide_program} wide)
    target_compile_definitions(lslab PRIVATE LSLAB_WIDE_PROGRAM="${wide_program}")
    add_dependencies(lslab ${wide_program})
    install(TARGETS ${wide_program})
  endif()

  if(LSLAB_SANITIZERS MATCHES fuzzer)
    add_executable(fuzzer tests/fuzz/entry.cpp tests/fuzz/parsers.cpp)
    target_include_directories(fuzzer PRIVATE tests)
    target_link_libraries(fuzzer PRIVATE -fsanitize=fuzzer)
    link_parts(fuzzer app engine)
  endif()

  add_executable(thread_tests EXCLUDE_FROM_ALL tests/main.cpp tests/experiment/batch_test.cpp
    tests/experiment/sweep_test.cpp)
  set_target_properties(thread_tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_include_directories(thread_tests PRIVATE tests)
  link_parts(thread_tests engine)

  file(GLOB_RECURSE tests CONFIGURE_DEPENDS tests/*.cpp)
  # A lab's tests go with the lab.
  file(GLOB tested_labs RELATIVE "${PROJECT_SOURCE_DIR}/tests" tests/labs/*)
  foreach(lab IN LISTS tested_labs)
    if(NOT EXISTS "${PROJECT_SOURCE_DIR}/src/${lab}")
      list(FILTER tests EXCLUDE REGEX "/tests/${lab}/")
    endif()
  endforeach()
  add_executable(unit_tests ${tests})
  target_compile_options(unit_tests PRIVATE ${warnings} -O1)
  target_precompile_headers(unit_tests PRIVATE ${common_headers})
  target_include_directories(unit_tests PRIVATE tests)
  target_compile_definitions(unit_tests PRIVATE TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests/")
  link_parts(unit_tests app engine)
  enable_testing()
  add_test(NAME unit_tests COMMAND unit_tests)
endif()
