"""The slash commands that belong to no game: /help, /games, /settings, /stats and /setup."""
