"""What the three themes have in common: track, snakes, ladders, marks and plants."""
