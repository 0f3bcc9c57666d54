"""The More menu, and what it leads to."""
