"""Reading times, dates and zones as people type them, in English or German.

What cannot be read is a `Refusal` that names the cause. What can be read in two ways is
`Ambiguous`, which the bot answers with a button for each reading.
"""

from bot.times.ambiguous import Ambiguous, Reading, typed_in
from bot.times.clock import quiet_hours
from bot.times.moments import in_words, moment, needs_zone
from bot.times.repeating import first_of_weekly, repeats
from bot.times.zones import zone_named, zones_like

__all__ = [
    "Ambiguous",
    "Reading",
    "first_of_weekly",
    "in_words",
    "moment",
    "needs_zone",
    "quiet_hours",
    "repeats",
    "typed_in",
    "zone_named",
    "zones_like",
]
