"""A table as frozen values, and how they are checked, encoded and decoded."""
