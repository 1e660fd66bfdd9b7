add_lab(FOR_SPEED engine/likelihood.cpp BALANCED engine/read_choices.cpp engine/simulation.cpp)
