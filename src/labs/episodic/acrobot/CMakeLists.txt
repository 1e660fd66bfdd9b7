add_lab(FOR_SPEED acrobot.cpp)
