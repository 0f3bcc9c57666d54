"""What a table posts for everyone: its message, its pings and the story of its moves."""
