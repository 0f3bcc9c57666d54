"""The daily puzzle's private screens, and its message in a channel."""
