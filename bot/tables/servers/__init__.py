"""A server that has removed the bot: its tables rest, and later its data is deleted."""
