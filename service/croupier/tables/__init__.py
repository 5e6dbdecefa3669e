"""One table's life: the intents common to all games, who may do what, views, history and undo."""
