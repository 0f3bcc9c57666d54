"""The tools of a puzzle: turning, enlarging, overlaying and marking its pictures."""
