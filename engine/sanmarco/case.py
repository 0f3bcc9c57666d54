"""A case: every card of one escape room, laid out as in `case.toml`."""

from typing import Literal, Self

from pydantic import NonNegativeInt, PositiveInt, model_validator

from engine.game import Frozen
from engine.language import ENGLISH
from engine.sanmarco.device import AnyDevice
from engine.sanmarco.face import Face
from engine.sanmarco.letters import found_in, spine
from engine.sanmarco.level import Level
from engine.sanmarco.machine import Machine
from engine.sanmarco.outcome import Endings

HEADLINE, CATCHWORD = "❧", "☞"
"""A card's first paragraph, or its last, is a note in the margin if it opens with this mark."""

Threat = Literal["watchman", "tide"]


class Story(Face):
    books: tuple[str, ...]
    """The green books, turned over at the start."""


class Book(Face):
    initials: str
    title: str
    shield: str | None = None


class Beat(Face):
    """A turn in the story. Its card turns by itself as soon as any one of its cues has come."""

    title: str
    after_solves: PositiveInt | None = None
    """Once so many puzzles are solved."""
    after_puzzle: str | None = None
    """Once the puzzle of this name is solved."""
    minutes_left: NonNegativeInt | None = None
    """Once no more than this is left of the limit, with the penalties counted."""
    shield: str | None = None
    """As on a book: the cards with this shield are turned with it."""


class Part(Face):
    """A puzzle's face, with the way in which it comes to the players."""

    hand: NonNegativeInt = 0
    """From 1, it is dealt in private. A puzzle's cards of one hand go to one player."""
    stray: bool = False
    """It does not say which puzzle it belongs to, and does not open it."""
    title: str = ""
    """A stray card's heading, which stands where its puzzle's name would."""
    machine: Machine | None = None
    """It is worked by buttons."""
    panel: str | None = None
    """It shows this panel of its puzzle's device."""

    @model_validator(mode="after")
    def _is_not_both_private_and_stray(self) -> Self:
        if self.hand and self.stray:
            raise ValueError("a card is private or stray, not both")
        return self


class ShieldCard(Part):
    shield: str
    puzzle: str


class Puzzle(Frozen):
    name: str
    answer: str
    clues: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    """The books that are needed to solve it. A right answer counts even without them."""
    uses: tuple[str, ...] = ()
    """Those of `needs` that are wanted only as earlier answers, and are not filed with it."""
    needs_beats: tuple[str, ...] = ()
    """The titles of the story beats that are needed to solve it."""
    needs_story: bool = False
    """The story card is needed, which players have to notice: it counts as a stray."""
    strays: tuple[str, ...] = ()
    """Those of `needs` and `needs_beats` that players must match to it by sight."""
    filing_clue: PositiveInt = 1
    """The number of the clue that names its strays. They are filed with it from then on."""
    final: bool = False
    spellings: tuple[str, ...] = ()
    """Other accepted spellings of the final word."""
    any_order: bool = False
    """Makes a final puzzle take three letters, like any other."""
    word: bool = False
    """It takes a word, several words or a number, judged as a final word is."""
    telling_clue: int | None = None
    """The number of the first clue that gives the answer: 0 for none, and the last if unset."""
    kind: str | None = None
    """The name of the module in `puzzles/` that made it; None in a hand-written case."""
    device: AnyDevice | None = None
    """As it stands before the first press."""
    worker: NonNegativeInt | None = None
    """Who gets hand 1, counted round and round the team. If unset, it goes by who holds least."""
    intro: str = ""
    """One line on how its kind is worked, for a player who is new to it."""

    @property
    def takes_word(self) -> bool:
        return self.word or (self.final and not self.any_order)

    def clue_tells(self, number: int) -> bool:
        """Whether the clue of this number, counted from 1, gives the answer."""
        first = len(self.clues) if self.telling_clue is None else self.telling_clue
        return 0 < first <= number <= len(self.clues)


class Case(Frozen):
    """Only the shape of each card is validated here, not whether the cards fit together."""

    format: Literal[1] = 1
    title: str
    minutes: PositiveInt | None = 75
    """The limit, or None for an untimed case."""
    seed: str | None = None
    edition: PositiveInt = 1
    """A seed deals the same answers within one edition. Only a built-in case gets later ones."""
    language: str = ENGLISH
    """The language that it was dealt in, and that its figures are drawn in."""
    story: Story
    books: tuple[Book, ...]
    shields: tuple[ShieldCard, ...]
    puzzles: tuple[Puzzle, ...]
    endings: Endings = Endings()
    beats: tuple[Beat, ...] = ()
    theme: str = ""
    """The name of the file in `render/sanmarco/themes` that gives the cards their look."""
    of_questions: bool = False
    """It has no books. A shield is the count of solved puzzles at which its cards turn."""
    level: Level | None = None
    """None in a case that has no levels."""

    @property
    def threat(self) -> Threat | None:
        """What comes when the time is up, if the story names anything."""
        if self.of_questions:
            return None
        return "tide" if self.theme == "acqua" else "watchman"

    @property
    def has_strays(self) -> bool:
        marked = any(puzzle.strays or puzzle.needs_story for puzzle in self.puzzles)
        return marked or any(card.stray for card in self.shields)

    def find_book(self, initials: str) -> int | None:
        """The index of the book with these initials, in any order, or with this whole word."""
        wanted = spine(initials)
        return next((i for i, b in enumerate(self.books) if spine(b.initials) == wanted), None)

    def accepted(self, puzzle: Puzzle) -> tuple[str, ...]:
        """Its answer in each spelling. Older imports kept a word's umlauts only in the text."""
        listed = (puzzle.answer, *puzzle.spellings)
        if not puzzle.takes_word:
            return listed
        text = self.model_dump_json()
        return (*listed, *(form for word in listed for form in found_in(text, word)))

    def puzzle_of(self, card: ShieldCard) -> int:
        """The index of a shield card's puzzle. Only a case links by name: play uses ids."""
        return [puzzle.name for puzzle in self.puzzles].index(card.puzzle)

    def is_green(self, book: Book) -> bool:
        return spine(book.initials) in map(spine, self.story.books)
