"""Turns: the order, whose move it is, and what ends as turns and rounds pass."""
