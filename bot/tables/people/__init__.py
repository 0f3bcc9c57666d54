"""What is stored about a person apart from any table, and forgetting them."""
