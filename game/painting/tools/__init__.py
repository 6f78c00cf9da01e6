"""Brushes that know nothing of the game: shapes, colours, a pen and a canvas."""
