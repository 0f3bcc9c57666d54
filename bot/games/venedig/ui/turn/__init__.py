"""Taking a turn: the private panel and the typed commands."""
