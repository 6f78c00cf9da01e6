"""Lawns, hedges and flower beds on a summer morning."""
