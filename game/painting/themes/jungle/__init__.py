"""Old stepping stones through deep leaves, above a river."""
