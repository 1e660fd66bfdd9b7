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
add_compile_definitions(FMT_USE_LOCALE=0)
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

# Each folder of src is a library that may use only the layers named after it.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp src/${name}/*.h)
  add_library(${name} STATIC ${sources})
  target_compile_options(${name} PRIVATE ${warnings})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_layer(core)
add_library(models INTERFACE) # headers only
target_link_libraries(models INTERFACE core)
add_layer(envs core)
add_layer(agents models)
add_layer(experiment envs agents)
# The published ratings are compiled in, as one string.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS data/causal-ratings.csv)
file(READ data/causal-ratings.csv ratings)
file(CONFIGURE OUTPUT generated/causal-ratings.inc CONTENT "R\"csv(${ratings})csv\"\n")
target_include_directories(experiment PRIVATE "${PROJECT_BINARY_DIR}/generated")
add_layer(report experiment)
add_layer(app report)

file(GLOB command_line CONFIGURE_DEPENDS src/platform/cli/*.cpp)
add_executable(lslab ${command_line})
target_compile_options(lslab PRIVATE ${warnings})
target_link_libraries(lslab report)

if(EMSCRIPTEN)
  set(module_options -Wno-version-check -sEXPORT_ES6 -sMODULARIZE -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=4MB -sSTACK_SIZE=512KB)
  function(add_module name)
    list(TRANSFORM ARGN PREPEND src/platform/)
    add_executable(${name} ${ARGN})
    target_compile_options(${name} PRIVATE ${warnings} -Oz)
    target_link_options(${name} PRIVATE ${module_options}
      -lembind --emit-tsd=${name}.d.ts --no-entry -sFILESYSTEM=0 -sEMBIND_AOT -sENVIRONMENT=web,worker,node)
  endfunction()

  target_link_options(lslab PRIVATE ${module_options} -sNODERAWFS -sENVIRONMENT=node -sEXIT_RUNTIME)

  add_module(engine engine_bindings.cpp)
  target_link_libraries(engine report)

  set(imgui "${LSLAB_LIBRARIES}/imgui")
  add_library(imgui STATIC ${imgui}/imgui.cpp ${imgui}/imgui_draw.cpp ${imgui}/imgui_tables.cpp
    ${imgui}/imgui_widgets.cpp ${imgui}/backends/imgui_impl_opengl3.cpp)
  target_include_directories(imgui SYSTEM PUBLIC ${imgui})
  target_compile_options(imgui PRIVATE -Oz)
  target_compile_definitions(imgui PRIVATE glGetIntegerv=lslab_get_gl_state) # see graphics.cpp
  # WebGL cannot offset indices, so a full page of curves needs them wider than 16 bits.
  target_compile_definitions(imgui PUBLIC ImDrawIdx=unsigned IMGUI_IMPL_OPENGL_ES3
    IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT
    IMGUI_DISABLE_FILE_FUNCTIONS IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS
    IMGUI_DISABLE_OBSOLETE_FUNCTIONS)

  add_layer(ui app imgui)
  # The first load is mostly code. Only what learns, or paints each shape, is compiled for speed.
  foreach(layer core experiment report app ui)
    target_compile_options(${layer} PRIVATE -Oz)
  endforeach()
  file(GLOB learning src/experiment/*/*_run.cpp src/experiment/*/*_lab.cpp)
  list(APPEND learning src/experiment/bandit/odds_map.cpp src/experiment/episodic/replay.cpp
    src/experiment/episodic/state_map.cpp src/experiment/tally.cpp)
  set_source_files_properties(${learning} PROPERTIES COMPILE_OPTIONS -O3)
  set_source_files_properties(src/core/csv.cpp src/core/samples.cpp src/core/statistics.cpp
    src/experiment/causal/ratings.cpp src/report/axis.cpp src/report/canvas.cpp
    src/report/learning_chart.cpp src/ui/imgui_canvas.cpp ${imgui}/imgui_draw.cpp
    PROPERTIES COMPILE_OPTIONS -Os)
  add_module(page graphics.cpp page_bindings.cpp sharing_bindings.cpp teaching_bindings.cpp
    worker_bindings.cpp)
  target_link_options(page PRIVATE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
  target_link_libraries(page ui)
else()
  install(TARGETS lslab)

  # See src/platform/cli/wide.h.
  if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    add_executable(lslab-avx2 ${command_line})
    foreach(layer core envs agents experiment report)
      get_target_property(sources ${layer} SOURCES)
      list(FILTER sources EXCLUDE REGEX "_pictures?\\.cpp$|/src/report/(bandit|episodic|words)/") # the page's
      target_sources(lslab-avx2 PRIVATE ${sources})
    endforeach()
    target_compile_options(lslab-avx2 PRIVATE ${warnings} -mavx2 -ffunction-sections)
    target_link_options(lslab-avx2 PRIVATE -Wl,--gc-sections)
    target_include_directories(lslab-avx2 PRIVATE "${PROJECT_BINARY_DIR}/generated")
    set_target_properties(lslab-avx2 PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    target_compile_definitions(lslab PRIVATE LSLAB_WIDE_PROGRAM="lslab-avx2")
    add_dependencies(lslab lslab-avx2)
    install(TARGETS lslab-avx2)
  endif()

  if(LSLAB_SANITIZERS MATCHES fuzzer)
    add_executable(fuzzer tests/fuzz/entry.cpp tests/fuzz/parsers.cpp)
    target_include_directories(fuzzer PRIVATE tests)
    target_link_libraries(fuzzer app -fsanitize=fuzzer)
  endif()

  add_executable(thread_tests EXCLUDE_FROM_ALL tests/main.cpp tests/experiment/batch_test.cpp
    tests/experiment/sweep_test.cpp)
  set_target_properties(thread_tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_include_directories(thread_tests PRIVATE tests)
  target_link_libraries(thread_tests experiment)

  file(GLOB_RECURSE tests CONFIGURE_DEPENDS tests/*.cpp docs/examples/*.cpp)
  add_executable(unit_tests ${tests})
  # Renamed, so that it cannot stand in for a user's edited copy in src/agents.
  set_source_files_properties(docs/examples/sticky.cpp PROPERTIES
    COMPILE_DEFINITIONS sticky_agent=example_agent)
  target_compile_options(unit_tests PRIVATE ${warnings} -O1)
  target_include_directories(unit_tests PRIVATE tests)
  target_compile_definitions(unit_tests PRIVATE TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data/")
  target_link_libraries(unit_tests app)
  enable_testing()
  add_test(NAME unit_tests COMMAND unit_tests)
endif()
