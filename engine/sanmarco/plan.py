"""The plan of a built-in case, and the dealing of one into a `Case`."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import zip_longest
from random import Random
from typing import TypeVar

from engine.language import current, tr
from engine.sanmarco.case import Beat, Book, Case, Part, Puzzle, ShieldCard, Story
from engine.sanmarco.emblems import Emblem, emblem_name
from engine.sanmarco.face import Face
from engine.sanmarco.kind import ALPHABET, Brief, Dealt, Kind, tries
from engine.sanmarco.letters import INITIALS, spine
from engine.sanmarco.level import Level
from engine.sanmarco.outcome import Endings

F = TypeVar("F", bound=Face)

_RUDE = frozenset(map(spine, ("CUM", "DIK", "FAG", "FUC", "FUK", "NIG", "SEX", "WOG", "WOP")))


@dataclass(frozen=True)
class Volume:
    """A book that has yet to be given its initials. It can carry one puzzle's picture."""

    title: str
    text: str
    shield: str | None = None
    picture: Face = field(default_factory=Face)
    """A figure and its `alt` that belong to no puzzle."""


@dataclass(frozen=True)
class StoryCard:
    """The story card, as a place for one puzzle's piece."""


STORY = StoryCard()
Place = Volume | Beat | StoryCard | str
"""The front of a book, of a beat or of the story card; or a new card with this shield."""


@dataclass(frozen=True)
class Step:
    """One puzzle's place in the night."""

    kind: Kind
    shield: str
    """The shield on the cards that open the puzzle."""
    reward: Volume
    """The book that its answer turns."""
    pieces: tuple[Place, ...] = ()
    """Where each of the kind's pieces goes."""
    answer: str | None = None
    """Drawn from the kind's letters if None."""
    margins: tuple[str, str] = ("", "")
    """Paragraphs to go before and after the text of its first card."""
    worker: int | None = None
    """See `Puzzle.worker`."""


@dataclass(frozen=True)
class Plan:
    title: str
    minutes: int | None
    story: str
    green: tuple[Volume, ...]
    steps: tuple[Step, ...]
    """In an order in which they can be solved. The last is the final puzzle."""
    decoys: tuple[Volume, ...] = ()
    endings: Endings = field(default_factory=Endings)
    beats: tuple[Beat, ...] = ()
    theme: str = ""
    story_picture: Face = field(default_factory=Face)
    """A figure and its `alt` for the story card, unless a puzzle puts a piece there."""
    edition: int = 1
    """Raise it with any change that makes a seed deal other answers."""
    level: Level | None = None
    emblem: Emblem | None = None

    @property
    def volumes(self) -> tuple[Volume, ...]:
        return (*self.green, *(step.reward for step in self.steps), *self.decoys)

    def bearer(self, place: Place) -> Volume | None:
        """The book that must be turned before a piece in this place is seen, if a book must."""
        if isinstance(place, Volume):
            return place
        return next((volume for volume in self.volumes if volume.shield == place), None)


def is_fit_to_print(initials: str) -> bool:
    """Whether these letters spell no rude word, in any order."""
    return spine(initials) not in _RUDE


def deal_plan(plan: Plan, seed: str, rng: Random) -> Case:
    """Draw the answers, have each kind make its cards, and put every piece in its place.

    The plan's prose must already be in the current language.
    """
    initials = {step.reward: step.answer for step in plan.steps if step.answer}
    dealt: list[Dealt] = []
    for step in plan.steps:
        if step.reward not in initials:
            initials[step.reward] = _fresh(rng, initials.values(), step.kind.letters)
        answer = initials[step.reward]
        places = tuple(map(_in_words, step.pieces))
        own = Random(rng.getrandbits(128))
        level = plan.level or "normal"
        brief = Brief(answer, own, places, tuple(dealt), level, plan.emblem, step.shield)
        draft = step.kind.make(brief)
        dealt.append(Dealt(tr(step.kind.name), step.shield, answer, draft))

    # Decoy books go first to each puzzle's likeliest mistake, then to each one's second.
    ranked = zip_longest(*(puzzle.draft.mistakes for puzzle in dealt), fillvalue="")
    mistakes = [m for rank in ranked for m in rank if len(set(m)) == INITIALS]
    for volume in plan.decoys:
        tempting = (m for m in mistakes if _is_free(m, initials.values()))
        initials[volume] = next(tempting, None) or _fresh(rng, initials.values())
    for volume in plan.green:
        initials[volume] = _fresh(rng, [*initials.values(), *mistakes])

    books = {
        volume: _with_piece(
            Book(
                initials=initials[volume],
                title=volume.title,
                text=volume.text,
                shield=volume.shield,
            ),
            volume.picture,
        )
        for volume in plan.volumes
    }
    beats = {beat: beat for beat in plan.beats}
    story = Story(text=plan.story, books=tuple(initials[volume] for volume in plan.green))
    story = _with_piece(story, plan.story_picture)
    shields = []
    for step, puzzle in zip(plan.steps, dealt, strict=True):
        first, *rest = puzzle.draft.cards
        first = first.but(text=f"\n\n{first.text}\n\n".join(step.margins).strip())
        opening = ((step.shield, card) for card in (first, *rest))
        for place, face in (*opening, *zip(step.pieces, puzzle.draft.pieces, strict=True)):
            if isinstance(place, Volume):
                books[place] = _with_piece(books[place], face)
            elif isinstance(place, Beat):
                beats[place] = _with_piece(beats[place], face)
            elif isinstance(place, StoryCard):
                story = _with_piece(story, face)
            else:
                shields.append(ShieldCard(shield=place, puzzle=puzzle.name, **dict(face)))

    return Case(
        title=plan.title,
        minutes=plan.minutes,
        seed=seed,
        edition=plan.edition,
        language=current(),
        story=story,
        books=tuple(books.values()),
        shields=tuple(shields),
        puzzles=tuple(_puzzle(plan, index, dealt, initials) for index in range(len(dealt))),
        endings=plan.endings,
        beats=tuple(beats.values()),
        theme=plan.theme,
        level=plan.level,
    )


def _puzzle(plan: Plan, index: int, dealt: list[Dealt], initials: dict[Volume, str]) -> Puzzle:
    step, puzzle = plan.steps[index], dealt[index]
    final = index == len(dealt) - 1
    needs, beats, strays = [], [], []
    for place, piece in zip(step.pieces, puzzle.draft.pieces, strict=True):
        if isinstance(place, Beat):
            beats.append(name := place.title)
        elif place != step.shield and (bearer := plan.bearer(place)):
            needs.append(name := initials[bearer])
        else:
            continue
        if isinstance(piece, Part) and piece.stray:
            strays.append(name)
    used = [earlier.answer for earlier in dealt if earlier.name in puzzle.draft.uses]
    return Puzzle(
        name=puzzle.name,
        answer=puzzle.answer,
        clues=puzzle.draft.clues,
        needs=tuple(dict.fromkeys((*needs, *used))),
        uses=tuple(answer for answer in used if answer not in needs),
        needs_beats=tuple(beats),
        needs_story=STORY in step.pieces,
        strays=tuple(dict.fromkeys(strays)),
        filing_clue=puzzle.draft.filing_clue,
        final=final,
        any_order=final and len(puzzle.answer) == INITIALS,
        kind=step.kind.family,
        device=puzzle.draft.device,
        worker=step.worker,
        intro=tr(step.kind.intro) if step.kind.intro else "",
    )


def _with_piece(card: F, piece: Face) -> F:
    if isinstance(piece, Part) and (piece.hand or piece.machine or piece.panel):
        raise ValueError("only a shield card can be private or have buttons")
    card = card.but(text=f"{card.text}\n\n{piece.text}".strip() if piece.text else card.text)
    if piece.figure is None:
        return card
    if card.figure is not None:
        raise ValueError(f"the card {card.text[:40]!r} was given two pictures")
    return card.but(figure=piece.figure, alt=piece.alt)


def _in_words(place: Place) -> str:
    if isinstance(place, Volume):
        # Translators: where a card is. Clues use it as a subject, or after a colon.
        return tr("the book “{title}”", title=place.title)
    if isinstance(place, Beat):
        # Translators: where a card is. Clues use it as a subject, or after a colon.
        return tr("the story card “{title}”", title=place.title)
    if isinstance(place, StoryCard):
        # Translators: where a card is. Clues use it as a subject, or after a colon.
        return tr("the first story card")
    # Translators: where a card is. Clues use it as a subject, or after a colon.
    return tr("this puzzle’s other card ({shield} shield)", shield=emblem_name(place))


def _is_free(initials: str, taken: Iterable[str]) -> bool:
    return is_fit_to_print(initials) and spine(initials) not in map(spine, taken)


def _fresh(rng: Random, taken: Iterable[str], letters: str = ALPHABET) -> str:
    taken = list(taken)
    for _ in tries("no initials were left for a book"):
        if _is_free(initials := "".join(rng.sample(letters, INITIALS)), taken):
            break
    return initials
