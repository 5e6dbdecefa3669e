"""Redis, and nothing else: it holds bytes and knows no rule."""
