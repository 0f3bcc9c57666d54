"""Answering a puzzle, and asking for its clues."""
