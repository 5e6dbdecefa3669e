"""Who may see what, and the shapes of what they are sent."""
