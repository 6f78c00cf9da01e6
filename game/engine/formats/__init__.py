"""Boards and game records as files."""
