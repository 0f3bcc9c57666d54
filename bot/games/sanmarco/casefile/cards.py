"""A case's cards: gathering their pictures, and checking that each card can be drawn."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TypeVar

from bot.games.sanmarco.casefile import limits, pictures
from bot.games.sanmarco.casefile.files import Bundle, Unusable
from bot.games.sanmarco.casefile.flaws import Report, position_name, quoted, story_name
from bot.games.sanmarco.casefile.references import beats, books, puzzles, shield_cards
from engine.language import tr
from engine.sanmarco.cards import Card, beat_card, book_card, in_case, shield_card, story_card
from engine.sanmarco.case import Case, ShieldCard
from engine.sanmarco.face import Face
from render.sanmarco.card import CardError, lay_out
from render.sanmarco.typesetting import without_emoji
from render.typefaces import has_glyph

F = TypeVar("F", bound=Face)


class CardPictures:
    """The pictures that cards name, each prepared once and kept by its hash."""

    def __init__(self, bundle: Bundle, report: Report) -> None:
        self.pictures: dict[str, bytes] = {}
        self._bundle = bundle
        self._report = report
        self._digests: dict[str, str] = {}

    def with_digests(self, case: Case) -> Case:
        """The case with hashes for its file names, which might give an answer away."""
        return case.but(
            story=self.with_digest(story_name(), case.story),
            books=tuple(self.with_digest(*named) for named in books(case)),
            shields=tuple(self._with_positions(*named) for named in shield_cards(case)),
            beats=tuple(self.with_digest(*named) for named in beats(case)),
        )

    def require_size(self, besides: int = 0) -> None:
        if besides + sum(map(len, self.pictures.values())) > limits.STORED:
            cause = tr(
                "Even scaled down, the case takes more than {size}.", size=limits.mib(limits.STORED)
            )
            raise self._report.fatal("", cause, tr("Use fewer or smaller pictures."))

    def _with_positions(self, name: str, card: ShieldCard) -> ShieldCard:
        card = self.with_digest(name, card)
        if card.machine is None:
            return card
        positions = tuple(
            self.with_digest(position_name(name, number), position)
            for number, position in enumerate(card.machine.positions, 1)
        )
        return card.but(machine=card.machine.but(positions=positions))

    def with_digest(self, card: str, face: F) -> F:
        if face.image is None:
            return face
        if not face.alt:
            fix = tr('Add alt = "…" for players who cannot see it.')
            self._report.advise(card, tr("Its picture has no description."), fix)
        try:
            return face.but(image=self._digest(face.image))
        except Unusable as error:
            cause, fix = error.args
            self._report.flaw(card, cause, fix)
            return face.but(image=None)

    def _digest(self, name: str) -> str:
        file = self._bundle.find(name)
        if file.path not in self._digests:
            picture = pictures.prepare(file.read(), name)
            self._digests[file.path] = pictures.digest(picture)
            self.pictures[self._digests[file.path]] = picture
            self.require_size()
        return self._digests[file.path]


def cards(case: Case) -> Iterator[tuple[str, Card]]:
    """Every card of the case, with what a report calls it."""
    yield story_name(), story_card(case)
    for name, book in books(case):
        yield name, book_card(case, book)
    numbers = Counter[str]()
    for name, card in shield_cards(case):
        numbers[card.puzzle] += not card.stray
        for index in range(len(card.machine.positions) if card.machine else 1):
            face = in_case(case, shield_card(card, numbers[card.puzzle], index))
            yield position_name(name, index + 1) if card.machine else name, face
    for name, beat in beats(case):
        yield name, beat_card(case, beat)
    for name, puzzle in puzzles(case):
        for number, clue in enumerate(puzzle.clues, 1):
            face = Card(kind="clue", title=puzzle.name, text=clue, number=number)
            yield tr("{puzzle}, clue {number}", puzzle=name, number=number), in_case(case, face)


def check(case: Case, prepared: Mapping[str, bytes], report: Report) -> None:
    for name, card in cards(case):
        # The order of play decides which shield cards carry a number, so each needs room for one.
        fullest = card.but(number=2) if card.kind == "shield" else card
        try:
            lay_out(fullest, prepared.get(card.image or ""))
            # A position's text is added to its card's, and both must fit in a message.
            fits = (
                card.presses is None or len(card.text.encode("utf-16-le")) <= 2 * limits.CARD_TEXT
            )
        except CardError:
            fits = False
        if not fits:
            cause = (
                tr("Its text is too long for a card beside its picture.")
                if card.image
                else tr("Its text is too long for a card.")
            )
            fix = tr("Shorten it, use fewer lines, or spread it over two cards.")
            report.flaw(name, cause, fix)
        chars = dict.fromkeys("".join(without_emoji(card.title + card.text).split()))
        if lacking := "".join(char for char in chars if not has_glyph("serif", char)):
            cause = tr(
                "The cards’ typeface lacks {characters}, which will be spelt in A to Z.",
                characters=quoted(lacking),
            )
            report.advise(name, cause, tr("If the puzzle hangs on it, put it in a picture."))
