"""Keeping a Venedig game going when someone is missing: every seat can change hands.

At a table with a deadline, that alone decides when a player is missing: rivals have no say in it.
Each edit that changes who plays ends with `_recount`, so that no vote is left hanging.
"""

from bot.games.venedig.seats import END, VenedigMotion, VenedigNotice
from bot.games.venedig.table import AWAY_LIMIT, VenedigTable
from bot.tables import motions
from bot.tables.table import Caller, Person, Refusal
from engine.language import tr

STAND_IN = "normal"


def overdue_seat(table: VenedigTable, now: float) -> int | None:
    """The awaited seat, if its player has been pinged and has let their time run out."""
    wait = table.current_wait
    unpinged = wait.pinged_at is None and (wait.held_until or table.deadline) is not None
    if table.awaited_user is None or unpinged or now < table.overdue_at:
        return None
    return table.awaited


def passes_at(table: VenedigTable, now: float) -> float:
    """When others may hand the awaited seat on. Time away puts that off only so far."""
    limit = table.waiting_since + AWAY_LIMIT
    still_away = (table.current_wait.away_until or 0) > max(limit, now)
    return limit if still_away else table.overdue_at


def absent_seat(table: VenedigTable, now: float) -> int | None:
    """The awaited seat, if others may hand it on: its player is overdue, or still away."""
    away_until = table.current_wait.away_until or 0
    if table.awaited_user is not None and passes_at(table, now) <= now < away_until:
        return table.awaited
    return overdue_seat(table, now)


def may_hand_on(table: VenedigTable, caller: Caller) -> bool:
    """Whether the caller has a say in who plays an absent player's seat."""
    return table.deadline is None or caller.moderator


def resign(table: VenedigTable, user: int, now: float, *, removed: bool = False) -> VenedigTable:
    """Leave for good. The computer plays the seat on, unless no person is left to play with."""
    table.require_open()
    seat = member_seat(table, user)
    table = _reseat(table, seat, now, level=STAND_IN, left=True, lapsed=False)
    if removed:
        table = table.but(removed=(*table.removed, seat)).noting(
            VenedigNotice(what="removed", seat=seat)
        )
    else:
        what = "resigned" if table.members else "resigned last"
        table = table.noting(VenedigNotice(what=what, seat=seat))
    return _recount(table, now) if table.members else table.but(closed="ended")


def claimant(table: VenedigTable) -> int | None:
    """The person whose rivals are all out of the game, if their own seat can win."""
    staying = [index for index, seat in enumerate(table.seats) if not seat.left]
    if len(staying) != 1 or staying[0] in table.forfeited:
        return None
    person = table.seats[staying[0]].person
    return person.id if person else None


def claim_win(table: VenedigTable, user: int, now: float) -> VenedigTable:
    table.require_open()
    seat = member_seat(table, user)
    if seat in table.forfeited:
        raise Refusal(
            tr("So far the computer has played most of your game. Play on, and claim it later.")
        )
    if claimant(table) != user:
        raise Refusal(tr("You can claim the win only when all your rivals are out of the game."))
    return table.but(claimed=True, waiting_since=now).noting(
        VenedigNotice(what="claimed", seat=seat)
    )


def lapse(table: VenedigTable, now: float) -> VenedigTable:
    """Let the computer stand in for the awaited player, if their deadline has passed."""
    seat, due = table.awaited, table.lapses_at
    if seat is None or due is None or not table.warned or now < due:
        return table
    table = _stand_in(table, seat, now, lapsed=True, lapses=table.seats[seat].lapses + 1)
    # A missed deadline must not decide an open vote, so the others have to vote again.
    return table.but(motions=()).noting(VenedigNotice(what="lapsed", seat=seat))


def stand_in_for_leaver(table: VenedigTable, user: int, now: float) -> VenedigTable:
    """As after a missed deadline, they have no vote, and get the seat back if they return."""
    seat = table.require_seat(user)
    table = _stand_in(table, seat, now, lapsed=True).but(motions=())
    return table.noting(VenedigNotice(what="stood in", seat=seat))


def hand_over(
    table: VenedigTable, caller: Caller, seat: int, to: int | None, now: float
) -> VenedigTable:
    """Give a seat to the computer, or offer it to the user `to`.

    Its player may do so at any time. Once they are overdue, so may a moderator. Without a
    deadline, so may the host, or a majority of the other players, whose votes this collects.
    """
    table.require_open()
    if to is not None:
        if table.must_finish:
            raise Refusal(tr("At this table, a seat cannot pass to another person."))
        _require_newcomer(table, seat, to)
        if any(other.offered_to == to for i, other in enumerate(table.seats) if i != seat):
            raise Refusal(tr("That person has already been offered another seat at this table."))
    owner = table.seats[seat].player
    if caller.id == owner:
        if to is None and table.players == (owner,):
            raise Refusal(
                tr("No other person is playing, so the computer would finish the game at once.")
                if table.must_finish
                else tr("No other person is playing, so the game simply waits for you.")
            )
        return _pass_on(table, seat, to, None, now)
    if not may_hand_on(table, caller):
        raise Refusal(
            tr("This table has a deadline, so only a moderator can hand on another player’s seat.")
        )
    if seat != absent_seat(table, now):
        raise Refusal(tr("A seat can be handed on for someone only while they are overdue."))
    if not table.is_run_by(caller):
        motion = VenedigMotion(what="hand over", seat=seat, to=to)
        # A player backs only one motion about a seat.
        for rival in table.motions:
            if rival.seat == seat and rival.to != to and caller.id in motions.backers(table, rival):
                table = motions.withdraw(table, caller.id, rival)
        table = motions.back(table, caller, motion)
        if not _is_carried(table, motion, now):
            return table
    return _pass_on(table.with_bystanders(caller.person), seat, to, caller.id, now)


def withdraw_offer(table: VenedigTable, user: int) -> VenedigTable:
    table.require_open()
    return table.with_seat(member_seat(table, user), offered_to=None)


def decline(table: VenedigTable, person: Person) -> VenedigTable:
    seat = _offered_seat(table, person.id)
    table = _without_offers(table.with_bystanders(person), person.id)
    return table.noting(VenedigNotice(what="declined", seat=seat, by=person.id))


def accept(table: VenedigTable, person: Person, now: float) -> VenedigTable:
    seat = _offered_seat(table, person.id)
    _require_newcomer(table, seat, person.id)
    old = table.seats[seat]
    leavers = [old.person] if old.person else []
    table = table.but(rated=table.rated and not old.offered_in_absence).without_played_plan(seat)
    table = _reseat(
        _without_offers(table, person.id).with_bystanders(*leavers),
        seat,
        now,
        name=person.name,
        person=person,
        level=None,
        lapsed=False,
        former=(*old.former, *(leaver.id for leaver in leavers)),
        auto_place=None,
        auto_place_chosen=False,
    )
    previous = old.person.id if old.person else None
    return _recount(
        table.noting(VenedigNotice(what="took over", seat=seat, previous=previous)), now
    )


def stood_in_for(table: VenedigTable, user: int) -> int | None:
    """This user's seat, if the computer is standing in for them."""
    for index, seat in enumerate(table.seats):
        if seat.person and seat.person.id == user and seat.level and not seat.left:
            return index
    return None


def member_seat(table: VenedigTable, user: int) -> int:
    """This user's seat, whether they or the computer play it."""
    seat = stood_in_for(table, user)
    return table.require_seat(user) if seat is None else seat


def reclaim(table: VenedigTable, user: int, now: float) -> VenedigTable:
    table.require_open()
    if (seat := stood_in_for(table, user)) is None:
        raise Refusal(tr("The computer is not standing in for you at this table."))
    table = _reseat(table, seat, now, level=None, lapsed=False)
    return _recount(table.noting(VenedigNotice(what="reclaimed", seat=seat)), now)


def end(table: VenedigTable, caller: Caller, now: float) -> VenedigTable:
    """End without a result: as a moderator, or once all agree.

    Without a deadline, a player who is overdue need not agree.
    """
    table.require_open()
    if not caller.moderator:
        if table.must_finish:
            raise Refusal(tr("This game is played to its result. You can resign instead."))
        table = motions.back(table, caller, END)
        if not _is_carried(table, END, now):
            return table
    return table.but(closed="ended")


def asked(table: VenedigTable, motion: VenedigMotion) -> list[int]:
    """The players who may vote on a motion and have not."""
    return [user for user in _voters(table, motion) if user not in motions.backers(table, motion)]


def set_auto_place(table: VenedigTable, user: int, delay: int | None) -> VenedigTable:
    """Override the user's own setting at this table."""
    table.require_open()
    return table.with_seat(table.require_seat(user), auto_place=delay, auto_place_chosen=True)


def follow_own_setting(table: VenedigTable, user: int) -> VenedigTable:
    table.require_open()
    return table.with_seat(table.require_seat(user), auto_place=None, auto_place_chosen=False)


def _voters(table: VenedigTable, motion: VenedigMotion) -> list[int]:
    owner = None if motion.seat is None else table.seats[motion.seat].player
    return [user for user in table.voters if user != owner]


def _is_carried(table: VenedigTable, motion: VenedigMotion, now: float) -> bool:
    rivals_decide = table.deadline is None
    if motion.seat is not None:
        absent = rivals_decide and motion.seat == absent_seat(table, now)
        return absent and motions.has_majority(table, motion, _voters(table, motion))
    overdue = rivals_decide and overdue_seat(table, now) is not None
    excused = {table.awaited_user} if overdue else set()
    return bool(motions.backers(table, motion)) and set(asked(table, motion)) <= excused


def _recount(table: VenedigTable, now: float) -> VenedigTable:
    """Drop the votes of those with no say any more, and carry out a motion that now has enough."""
    table = motions.pruned(table)
    for motion in table.motions:
        if not _is_carried(table, motion, now):
            continue
        if motion.seat is None:
            return table.but(closed="ended")
        return _pass_on(table, motion.seat, motion.to, motion.backers[-1], now)
    return table


def _pass_on(
    table: VenedigTable, seat: int, to: int | None, by: int | None, now: float
) -> VenedigTable:
    if to is None:
        table = _stand_in(table.but(rated=table.rated and by is None), seat, now)
        return _recount(table.noting(VenedigNotice(what="stood in", seat=seat, by=by)), now)
    table = _without_offers(table, to)
    table = table.with_seat(seat, offered_to=to, offered_in_absence=by is not None)
    table = table.but(motions=_other_motions(table, seat))
    return _recount(table.noting(VenedigNotice(what="offered", seat=seat, by=by)), now)


def _offered_seat(table: VenedigTable, user: int) -> int:
    table.require_open()
    seat = next((i for i, seat in enumerate(table.seats) if seat.offered_to == user), None)
    if seat is None:
        raise Refusal(tr("No seat is on offer to you at this table."))
    return seat


def _without_offers(table: VenedigTable, user: int) -> VenedigTable:
    """The table with no offer to this user, and no vote on making one."""
    return table.but(
        seats=tuple(s.but(offered_to=None) if s.offered_to == user else s for s in table.seats),
        motions=tuple(motion for motion in table.motions if motion.to != user),
    )


def _require_newcomer(table: VenedigTable, seat: int, user: int) -> None:
    for index, other in enumerate(table.seats):
        if other.person and other.person.id == user:
            raise Refusal(tr("That person already has a seat at this table."))
        if user in other.former and index != seat:
            raise Refusal(tr("That person has seen another hand in this game."))


def _stand_in(table: VenedigTable, seat: int, now: float, **changes: object) -> VenedigTable:
    """Someone who has been offered the seat may still take it."""
    invitee = table.seats[seat].offered_to
    return _reseat(table, seat, now, level=STAND_IN, offered_to=invitee, **changes)


def _reseat(table: VenedigTable, seat: int, now: float, **changes: object) -> VenedigTable:
    table = table.with_seat(seat, **({"offered_to": None} | changes)).but(
        motions=_other_motions(table, seat)
    )
    if seat != table.awaited:
        return table
    return table.but(hand_overs=table.hand_overs + 1, waiting_since=now, wait=None)


def _other_motions(table: VenedigTable, seat: int) -> tuple[VenedigMotion, ...]:
    return tuple(motion for motion in table.motions if motion.seat != seat)
