"""Words and view models: what a page says and draws, worked out before its template."""
