"""What a night posts for everyone: cards, news, the status and the result."""
