"""A night in the Republic's shipyard: ten puzzles and a ship's name, in seventy-five minutes."""

from random import Random

from engine.language import tr
from engine.sanmarco.cases import arsenale_story as story
from engine.sanmarco.cases.arsenale_books import shelve
from engine.sanmarco.kind import ALPHABET, tries
from engine.sanmarco.plan import STORY, Plan, Step, is_fit_to_print
from engine.sanmarco.puzzles import (
    cats,
    flags,
    keel,
    knots,
    lanterns,
    lookouts,
    muster,
    net,
    rats,
    reflection,
    sail,
)
from engine.sanmarco.vocabulary import written_anew

MINUTES = 75

_WORDS = {
    "en": "HOMECOMING FELLOWSHIP FRIENDSHIP LIBERATION COMPASSION REMEMBERED REDEMPTION SOLIDARITY",
    "de": "WIEDERKEHR ZUVERSICHT LICHTBLICK POLARSTERN ABENDSTERN TAPFERKEIT HEIMATLAND BEFREIERIN",
}
WORDS = {language: tuple(words.split()) for language, words in _WORDS.items()}
"""Names for a ship that is to bring captives home. Every list has the same length."""

_SHIELDS = ("fish", "anchor", "sun", "ship", "star", "crown", "key", "bell", "crescent", "waves")


def plan(rng: Random) -> Plan:
    word = rng.choice(written_anew(WORDS))
    # Each large picture serves two puzzles, so it has to know both answers.
    favourites, misdrawn, spies, carvers = _answers_apart(rng, 4)
    pennants = tuple(rng.sample(_SHIELDS, len(_SHIELDS)))
    books = shelve(word)
    # Two chains of four run side by side, and the last of each waits for a card from the other.
    # The first beat opens the rats, the second the tenth puzzle, and the third the finale.
    steps = (
        Step(cats.kind(misdrawn, pennants), "fish", books["frames"], (STORY,), favourites),
        Step(knots.KIND, "anchor", books["keepers"]),
        Step(flags.KIND, "star", books["hemp"], ("tower",)),
        Step(sail.KIND, "sun", books["gang"]),
        Step(keel.KIND, "ship", books["guards"], (books["keepers"],)),
        Step(muster.kind(carvers), "crown", books["rowers"], (books["gang"],), spies),
        Step(lookouts.KIND, "key", books["carvers"], (books["gang"], books["guards"]), carvers),
        Step(lanterns.KIND, "bell", books["dog"], ("feather",)),
        Step(rats.KIND, "crescent", books["stores"]),
        Step(reflection.KIND, "waves", books["doors"], (STORY,), misdrawn),
        Step(net.KIND, "lion", books["register"], (STORY,), word),
    )
    green = tuple(books[name] for name in ("yard", "rope", "pitch", "gate"))
    return Plan(
        title=tr("The Hundred-and-First Galley"),
        edition=2,
        minutes=MINUTES,
        story=story.opening(volume.title for volume in green),
        green=green,
        steps=steps,
        decoys=tuple(books[name] for name in ("wine", "barge", "canals", "growth", "nails")),
        endings=story.endings(word),
        beats=story.beats(),
        theme="arsenale",
    )


def _answers_apart(rng: Random, count: int) -> list[str]:
    """Answers that share no letter."""
    for _ in tries("no answers are fit to print"):
        letters = "".join(rng.sample(ALPHABET, 3 * count))
        answers = [letters[first : first + 3] for first in range(0, len(letters), 3)]
        if all(map(is_fit_to_print, answers)):
            break
    return answers
