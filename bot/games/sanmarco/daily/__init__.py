"""The daily puzzle: its days, what is dealt for each, and each player's go."""
