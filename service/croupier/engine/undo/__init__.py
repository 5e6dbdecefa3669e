"""Undoing an action and taking one back, by replaying the later ones without it."""
