"""Deductions: the solver that grades them, their mechanisms, and the board that they are worked on.

The mechanisms have no words. Each one's story is a kind in `engine.sanmarco.puzzles`.
"""
