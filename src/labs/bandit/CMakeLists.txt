add_lab(FOR_SPEED agents engine/bandit.cpp engine/bandit_batch.cpp engine/bandit_run.cpp
  engine/odds_map.cpp)
