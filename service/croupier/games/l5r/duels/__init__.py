"""Duels (pp. 258-261): the staredown, Predict, Center, the finishing blow and the score."""
