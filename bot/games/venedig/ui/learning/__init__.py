"""Learning the game: the lesson, and the board's legend."""
