"""Techniques: what a sheet says that they do, those that everyone has, and the rules of invocations."""
