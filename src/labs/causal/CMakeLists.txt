# The published ratings are compiled in, as one string.
set(ratings_file "${PROJECT_SOURCE_DIR}/data/causal-ratings.csv")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${ratings_file}")
file(READ "${ratings_file}" ratings)
file(CONFIGURE OUTPUT causal-ratings.inc CONTENT "R\"csv(${ratings})csv\"\n")
include_directories("${CMAKE_CURRENT_BINARY_DIR}")

add_lab(BALANCED engine/sheet.cpp engine/r2_interval.cpp FOR_SPEED engine/bayes_models.cpp)
