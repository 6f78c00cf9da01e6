"""One folder for each `Theme`. Its `style` is what the scene is painted with."""
