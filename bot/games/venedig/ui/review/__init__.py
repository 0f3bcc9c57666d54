"""Looking back: the boards of earlier turns, and the review of a finished game."""
