"""Building the views of a table for its audiences, and keeping them current."""
