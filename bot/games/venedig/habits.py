"""What the panel remembers about a person from game to game."""

from bot.tables.people.personal import PersonalRecord


class Habits(PersonalRecord):
    INDEX = "venedig"

    # Whether a turn of a two-player game stays open after the draw, for Klaus-Jürgen.
    asks_klaus: bool = True
    hints_seen: tuple[str, ...] = ()
    # The latest hints stay on screen while the player is at the step that they were given at.
    latest_hints: tuple[str, ...] = ()
    latest_step: str = ""
