add_lab(FOR_SPEED agents engine)
