"""What draining a space would allow."""

from collections.abc import Iterable

from bot.games.venedig.ui import words
from engine.language import listed, tr
from engine.venedig.board import mask_of, spaces_in
from engine.venedig.pieces import Kind
from engine.venedig.sites import footprints, points
from engine.venedig.view import View

# A Casa fits anywhere, and so does a Campo, which is only worth naming from so many points.
_GOOD_CAMPO = 2


class Openings:
    """By swamp space, the best points of each type of site, once the `picked` spaces are dry."""

    def __init__(self, view: View, picked: Iterable[int] = ()) -> None:
        self._at_once: dict[int, dict[Kind, int]] = {space: {} for space in spaces_in(view.swamp)}
        self._with_another: dict[int, dict[Kind, int]] = {space: {} for space in self._at_once}
        wet = view.swamp & ~mask_of(picked)
        for kind in (Kind.BASILICA, Kind.PONTE, Kind.PALAZZO, Kind.CAMPO):
            for site, footprint in footprints(view.map_id, kind).of.items():
                if footprint.mask & ~(view.swamp | view.dry):
                    continue
                worth = points(view, kind, site)
                if kind is Kind.CAMPO and worth < _GOOD_CAMPO:
                    continue
                for space in spaces_in(footprint.mask & view.swamp):
                    lacking = (footprint.mask & wet & ~(1 << space)).bit_count()
                    if lacking <= 1:
                        found = (self._with_another if lacking else self._at_once)[space]
                        found[kind] = max(worth, found.get(kind, 0))

    def in_words(self, space: int) -> str:
        if opened := self._at_once[space]:
            sites = [f"{kind.label} ({words.points(worth)})" for kind, worth in opened.items()]
            return tr("opens a site: {buildings}", buildings=", ".join(sites))
        if later := self._with_another[space]:
            kinds = ", ".join(kind.label for kind in later)
            return tr("with one more space: {buildings}", buildings=kinds)
        return tr("room for a Casa or a Campo")

    def summary(self, view: View, spaces: Iterable[int]) -> list[str]:
        """For buttons, which have no room to say it: a line for each type that gets a site."""
        offered = list(spaces)
        return [
            "-# " + tr("Opens a {building} site: {spaces}", building=kind.label, spaces=named)
            for kind in reversed(Kind)
            if (
                named := listed(
                    [words.spaces(view, [s]) for s in offered if kind in self._at_once[s]]
                )
            )
        ]

    def best_first(self) -> list[int]:
        """The spaces that open a site, by its points, and then by those of their other sites."""
        worths = {s: sorted(opened.values(), reverse=True) for s, opened in self._at_once.items()}
        return sorted(filter(worths.get, worths), key=worths.__getitem__, reverse=True)
