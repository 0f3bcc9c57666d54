"""Seats, motions and notices as they were stored while every game had Venedig's fields."""

import json

import pytest

from bot.games.sanmarco.table import SanMarcoEntry, SanMarcoTable
from bot.games.venedig.table import VenedigTable
from bot.tables import motions
from bot.tables.table import Notice

ANA = {"id": 7, "name": "Ana", "username": "ana"}
SEAT = {"name": "Ana", "person": ANA, "level": None, "left": False, "former": []}
TABLE = {"format": 1, "id": "t", "name": "Rialto", "guild": 1, "channel": 2, "host": 7}


def test_a_vote_to_give_up_stands():
    vote = {"what": "end", "seat": None, "to": None, "backers": [7]}
    stored = TABLE | {"case": "c", "seats": [SEAT], "motions": [vote]}
    assert motions.backers(SanMarcoTable.parse(json.dumps(stored).encode()), motions.END) == (7,)


def test_a_notice_of_that_vote_stays_in_the_log():
    stored = b'{"format":1,"notices":[{"what":"backed","seat":0,"by":null,"previous":null}]}'
    assert SanMarcoEntry.parse(stored).notices == (Notice(what="backed", seat=0),)


@pytest.mark.parametrize("number", [1, 2])
@pytest.mark.parametrize(("delay", "applies"), [(None, False), (0, True), (120, True)])
def test_a_delay_for_placing_still_applies(number, delay, applies):
    stored = TABLE | {"format": number, "seats": [SEAT | {"auto_place": delay}]}
    (seat,) = VenedigTable.parse(json.dumps(stored).encode()).seats
    assert (seat.auto_place, seat.auto_place_chosen) == (delay, applies)
