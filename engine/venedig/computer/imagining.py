"""What a seat would see after an action, before it learns what any new card or find is."""

from engine.venedig import rules
from engine.venedig.actions import Action, Spend, TurnUp
from engine.venedig.forecast import with_blank_secrets
from engine.venedig.pieces import Kind
from engine.venedig.state import Holdings, Position
from engine.venedig.tuples import without
from engine.venedig.view import Counts, View

_PUBLIC = tuple(Position.model_fields)
_UNPAID = Spend()


def after(view: View, action: Action, top_card: Kind = Kind.CASA) -> View:
    """The view once the awaited seat has acted. Klaus-Jürgen, if called, gets `top_card`.

    What the viewer draws or finds is in its `counts`, but not in `own`. If the game ends, nobody's
    gold has been turned in yet.
    """
    own, actor = view.own, view.awaited
    assert own is not None
    assert actor is not None
    paid = action if isinstance(action, Spend) else _UNPAID
    purse = own.but(tiles=paid.tiles, treasures=paid.treasures)
    before = with_blank_secrets(view.but(own=purse), top_card)
    state, _ = rules.apply(before, actor, action)

    drawn = len(before.deck) - len(state.deck)
    deck_size, discards = view.deck_size - drawn, view.discards
    if deck_size < 0:
        deck_size, discards = deck_size + len(discards), ()
    assert view.seat is not None
    blind = () if isinstance(action, TurnUp) else (top_card,) * drawn
    return view.but(
        **{name: getattr(state, name) for name in _PUBLIC},
        counts=tuple(map(_recounted, view.counts, before.holdings, state.holdings)),
        deck_size=deck_size,
        discards=discards + state.discards,
        treasures_left=len(state.treasure_stock),
        own=own.but(
            hand=without(state.holdings[view.seat].hand, blind),
            tiles=without(own.tiles, paid.tiles),
            treasures=without(own.treasures, paid.treasures),
        ),
    )


def _recounted(counts: Counts, was: Holdings, now: Holdings) -> Counts:
    if now is was:
        return counts
    return counts.but(
        cards=counts.cards + len(now.hand) - len(was.hand),
        tiles=counts.tiles + len(now.tiles) - len(was.tiles),
        treasures=counts.treasures + len(now.treasures) - len(was.treasures),
    )
