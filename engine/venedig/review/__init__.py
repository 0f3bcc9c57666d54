"""Looking back on a game: how its race went, and where a player left points behind."""
