"""Croupier: a table service for Foundry VTT that rolls the dice and keeps the points."""

__version__ = "0.3.0"
