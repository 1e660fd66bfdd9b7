include_directories("${CMAKE_CURRENT_SOURCE_DIR}")
add_compile_definitions(TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/")
# From Clang 22, doctest names its cases by their lines, which repeat within a unit.
add_compile_definitions(DOCTEST_COUNTER=__COUNTER__)

add_part(doctest tests FILES main.cpp APART)

# The tests of a layer or of a lab are one unit.
function(add_tests name folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${folder}/*.cpp)
  list(FILTER files EXCLUDE REGEX "^labs/[^/]+/[^/]+$") # see test_support
  if(files)
    add_part(${name}_tests tests FILES ${files})
  endif()
endfunction()

file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
list(REMOVE_ITEM folders labs)
foreach(folder IN LISTS folders)
  add_tests(${folder} ${folder})
endforeach()

set(source_labs "${PROJECT_SOURCE_DIR}/src/labs")
file(GLOB labs CONFIGURE_DEPENDS RELATIVE "${source_labs}" "${source_labs}/*")
foreach(lab IN LISTS labs) # so a lab's tests go when the lab does
  add_tests(${lab} labs/${lab})
  add_part(${lab}_test_support tests FILES labs/${lab}/*.cpp APART)
endforeach()

add_program(unit_tests engine app tests)
add_test(NAME unit_tests COMMAND unit_tests)

# For ThreadSanitizer, which has no use for the scenes.
add_program(thread_tests engine)
target_link_libraries(thread_tests PRIVATE doctest experiment_tests)
set_target_properties(thread_tests PROPERTIES EXCLUDE_FROM_ALL ON)

if(LSLAB_SANITIZERS MATCHES fuzzer)
  add_program(fuzzer engine app)
  target_sources(fuzzer PRIVATE fuzz/entry.cpp fuzz/parsers.cpp)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
