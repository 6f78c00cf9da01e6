"""Making and changing boards: the editor in the admin, and what the commands share with it."""
