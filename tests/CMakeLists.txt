include_directories(.)
add_compile_definitions(TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/")

add_part(doctest tests FILES main.cpp APART)

# Each folder is a unit, and a lab's tests go with the lab.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" * labs/*)
list(REMOVE_ITEM folders labs)
foreach(folder IN LISTS folders)
  if(NOT folder MATCHES "^labs/" OR EXISTS "${PROJECT_SOURCE_DIR}/src/${folder}")
    string(MAKE_C_IDENTIFIER ${folder}_tests name)
    add_part(${name} tests FILES ${folder}/*.cpp ${folder}/*/*.cpp)
  endif()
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
