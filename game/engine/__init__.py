"""The rules. Nothing here knows Django, Pillow, a clock or a global random source."""
