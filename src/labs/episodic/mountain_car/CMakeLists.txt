add_lab(FOR_SPEED mountain_car.cpp)
