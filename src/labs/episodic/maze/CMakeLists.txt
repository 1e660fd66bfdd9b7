add_lab(FOR_SPEED engine/walkers.cpp BALANCED engine/maze.cpp engine/routes.cpp pictures/maze_picture.cpp)
