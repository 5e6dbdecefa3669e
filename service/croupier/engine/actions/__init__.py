"""From an intent to a stored action: permission, the decision and its record."""
