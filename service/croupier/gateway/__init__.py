"""Sockets, and nothing else: hello, limits, fan-out and the HTTP routes."""
