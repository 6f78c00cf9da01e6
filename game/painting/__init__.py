"""A board in, image bytes out."""
