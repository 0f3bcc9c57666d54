"""/sanmarco write: the private editor for cases of questions."""
