"""Sandstone and lamplight, after the old Indian cloth boards."""
