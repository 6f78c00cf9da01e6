"""Keeps released import paths working. Our own code uses only the new ones."""
