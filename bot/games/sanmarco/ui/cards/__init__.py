"""Reading and handling the cards, in private."""
