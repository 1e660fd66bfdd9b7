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
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# Fused multiply-adds would round differently from one processor to the next.
add_compile_options(-ffp-contract=off)
add_compile_options(-fno-math-errno) # lets four square roots become one instruction
add_compile_options(-Wno-psabi) # Doubles are wider than a register, and never leave our own code
add_compile_definitions(FMT_USE_LOCALE=0)
include_directories(src)
include_directories(SYSTEM "${LSLAB_LIBRARIES}")

if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fwasm-exceptions)
  add_link_options(-msimd128 -fwasm-exceptions -fno-rtti)
  # Each lambda's type name, and the code that runs at exit, would lengthen the first load.
  add_compile_options(-fno-rtti -fno-c++-static-destructors)
  add_compile_definitions(EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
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

add_library(fmt STATIC EXCLUDE_FROM_ALL cmake/fmt.cpp)

if(EMSCRIPTEN)
  target_compile_options(fmt PRIVATE -Oz)
  include(cmake/imgui.cmake)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  set(wide_program lslab-avx2) # see src/platform/cli/wide.h
endif()

include(cmake/parts.cmake)
add_part(core engine FILES src/core/*.cpp
  BALANCED src/core/csv.cpp src/core/samples.cpp src/core/statistics.cpp)
add_part(formula engine FILES src/formula/*.cpp FOR_SPEED src/formula/evaluator.cpp)
add_part(reading engine FILES src/reading/*.cpp
  BALANCED src/reading/cell_text.cpp src/reading/data_rows.cpp)
add_part(experiment engine FILES src/experiment/*.cpp src/labs/list.cpp
  FOR_SPEED src/experiment/tally.cpp)
add_part(report engine FILES src/report/*.cpp src/report/*/*.cpp
  BALANCED src/report/axis.cpp src/report/canvas.cpp src/report/learning_chart.cpp)
add_part(app app FILES src/app/*.cpp src/app/*/*.cpp)
add_part(command command FILES src/platform/cli/*.cpp)
if(EMSCRIPTEN)
  add_part(ui page FILES src/ui/*.cpp src/ui/*/*.cpp BALANCED src/ui/imgui_canvas.cpp)
  add_part(bindings page FILES src/platform/page/*.cpp)
  add_part(api api FILES src/platform/engine_bindings.cpp APART)
endif()
file(GLOB_RECURSE labs CONFIGURE_DEPENDS src/labs/CMakeLists.txt)
foreach(lab IN LISTS labs)
  cmake_path(GET lab PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

add_program(lslab engine command)

if(EMSCRIPTEN)
  add_program(engine api engine)
  add_program(page page app engine)
  foreach(module lslab engine page)
    target_link_options(${module} PRIVATE -Wno-version-check -sEXPORT_ES6 -sMODULARIZE
      -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=4MB -sSTACK_SIZE=512KB)
    # Binaryen's -O3 takes twice as long, and the long functions that it makes compress badly.
    target_link_options(${module} PRIVATE $<$<CONFIG:Release>:-O2>
      -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=50)
  endforeach()
  foreach(module engine page)
    target_link_options(${module} PRIVATE -lembind --emit-tsd=${module}.d.ts --no-entry
      -sFILESYSTEM=0 -sEMBIND_AOT -sENVIRONMENT=web,worker,node)
  endforeach()
  target_link_options(lslab PRIVATE -sNODERAWFS -sENVIRONMENT=node -sEXIT_RUNTIME)
  target_link_options(page PRIVATE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
  # It concerns only WebGL 1, and through the canvas it would keep the preview's memory for good.
  target_link_options(page PRIVATE -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0)
else()
  install(TARGETS lslab)
  if(wide_program)
    add_program(${wide_program} wide_engine wide_command)
    target_compile_definitions(command PRIVATE LSLAB_WIDE_PROGRAM="${wide_program}")
    add_dependencies(lslab ${wide_program})
    install(TARGETS ${wide_program})
  endif()

  enable_testing()
  add_subdirectory(tests)
endif()
