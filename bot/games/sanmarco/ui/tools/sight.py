"""A bench as one player sees it, or as everyone does: its pictures, and who marked what."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from bot.games.sanmarco import tools
from bot.games.sanmarco.bench import Bench
from bot.games.sanmarco.table import SanMarcoTable
from bot.games.sanmarco.ui import words
from bot.games.sanmarco.ui.cards.pictures import image_of
from bot.store import Store
from bot.ui import render_thread
from bot.ui.screen import Screen
from engine.language import tr
from engine.sanmarco.cards import Card
from render.picture import Picture
from render.sanmarco.card import CardError
from render.sanmarco.tools.drawing import INKS, draw_stack, draw_together
from render.sanmarco.tools.plates import Plate, plate_of
from render.sanmarco.tools.stack import Layer, Sign, Stack, cell_name

log = logging.getLogger(__name__)

EMOJI = {"ring": "⭕", "cross": "❌", "pin": "📍"}
_MARKERS, _LISTED = 6, 44


@dataclass(frozen=True)
class Sight:
    table: SanMarcoTable
    bench: Bench
    # Whose private marks it has.
    seat: int | None
    cards: Sequence[Card]
    plates: dict[int, Plate]

    @classmethod
    async def of(cls, store: Store, table: SanMarcoTable, bench: Bench, user: int | None) -> Self:
        """With no user, it holds only what everyone may see."""
        cards = tools.pictures(table.view if user is None else table.view_for(user), bench)
        images = [await image_of(store, card) for card in cards]
        plates = await render_thread.draw(_plates, cards, images)
        cards = [card for card in cards if card.id in plates]
        seat = None if user is None else bench.seat
        return cls(table, tools.within(bench, cards), seat, cards, plates)

    def number(self, card: int) -> int:
        return list(self.plates).index(card) + 1

    def plate(self, card: int) -> Plate:
        pose = self.bench.pose(card)
        return self.plates[card].posed(pose.turns, pose.mirrored)

    @property
    def stacked(self) -> list[int]:
        """The card in hand, after the one that it lies on."""
        return [card for card in (self.bench.under, self.bench.held) if card is not None]

    @property
    def stack(self) -> Stack:
        shifts = ((0, 0), self.bench.shift)
        return Stack(tuple(map(self._layer, self.stacked, shifts)), self.bench.part)

    async def in_hand(self, *, grid: bool = False) -> Picture:
        alt = " ".join([f"{self.caption()}.", *map(self._alt, self.stacked)])
        return await render_thread.draw(draw_stack, self.stack, alt, grid=grid)

    async def the_rest(self) -> Picture | None:
        """The pictures that are not in the stack, on one sheet."""
        rest = [card for card in self.plates if card not in self.stacked]
        if not rest:
            return None
        numbered = tuple((self.number(card), self._layer(card)) for card in rest)
        alt = " ".join(f"{self.name(card)}: {self._alt(card)}" for card in rest)
        return await render_thread.draw(draw_together, numbered, alt)

    def name(self, card: int) -> str:
        return tr("Picture {number}", number=self.number(card))

    def caption(self) -> str:
        """What has been done to the picture in hand."""
        bench = self.bench
        if bench.held is None:
            return tr("All pictures")
        pose, parts = bench.pose(bench.held), [self.name(bench.held)]
        if (pose.turns, pose.mirrored) == (2, True):
            parts.append(tr("flipped"))
        else:
            parts += [tr("mirrored")] * pose.mirrored
            parts += [tr("turned")] * bool(pose.turns)
        if bench.under is not None:
            parts.append(tr("laid over picture {number}", number=self.number(bench.under)))
        if bench.part is not None:
            parts.append(tr("enlarged at {cell}", cell=cell_name(bench.part)))
        return ", ".join(parts)

    def mark_lines(self) -> list[str]:
        """Who made which of the marks."""
        signs = [sign for card in self.stacked or self.plates for sign in self._signs(card)]
        lines = []
        for seat in sorted({sign.seat for sign in signs})[:_MARKERS]:
            made = (
                f"{emoji} {words.title(' '.join(labels), _LISTED)}"
                for kind, emoji in EMOJI.items()
                if (labels := [s.label for s in signs if (s.seat, s.kind) == (seat, kind)])
            )
            who = f"{INKS[seat % len(INKS)][1]} **{words.player(self.table, seat)}**"
            lines.append(f"{who}: {' · '.join(made)}")
        return lines

    def _alt(self, card: int) -> str:
        return next(one.alt or one.title for one in self.cards if one.id == card)

    def _layer(self, card: int, shift: tuple[int, int] = (0, 0)) -> Layer:
        return Layer(card, self.plate(card), tuple(self._signs(card)), shift)

    def _signs(self, card: int) -> Iterator[Sign]:
        things = {(thing.text, thing.nth): thing for thing in self.plates[card].things}
        pins = 0
        for mark in tools.marks_for(self.table, self.seat, card):
            if mark.kind == "pin":
                pins += 1
                yield Sign("pin", mark.place, 0, mark.seat, str(pins))
            elif thing := things.get((mark.text, mark.nth)):
                yield Sign(mark.kind, thing.at, thing.height, mark.seat, thing.text)


def _plates(cards: Sequence[Card], images: Sequence[bytes | None]) -> dict[int, Plate]:
    plates = {}
    for card, image in zip(cards, images, strict=True):
        try:
            plates[card.id] = plate_of(card, image)
        except CardError:
            log.warning("A card's picture cannot be read, so the tools leave it out")
    return plates


async def shown_to_all(store: Store, table: SanMarcoTable, bench: Bench) -> Screen:
    """A player's view as one picture, for the channel."""
    sight = await Sight.of(store, table, bench, None)
    shows = tr("**{player}** shows everyone:", player=words.player(table, bench.seat))
    screen = Screen(f"👀 {shows} {words.title(table.view.puzzles[bench.puzzle].name)}")
    if picture := await (sight.in_hand() if sight.stacked else sight.the_rest()):
        screen.picture(picture)
    return screen.text(f"-# {sight.caption()}", *sight.mark_lines())
