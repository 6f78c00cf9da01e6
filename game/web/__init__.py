"""What the views and admin pages of every app share. It knows nothing of the game."""
