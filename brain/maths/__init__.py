"""Units, equations, formula packs and the solver that chains them."""
