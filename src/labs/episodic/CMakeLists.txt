add_lab(FOR_SPEED agents engine/episodic_batch.cpp engine/replay.cpp engine/state_map.cpp)
