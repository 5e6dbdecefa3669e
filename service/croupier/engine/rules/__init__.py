"""What a game is written with: drafts, dice, points, events and the `Game` class."""
