"""A question that was stored without its field."""

import json

import pytest

from bot.tables.people.questions import Question

COMMAND = {"name": "settings", "options": [{"name": "away", "value": "9"}]}
FORM = {"custom_id": "plan", "components": [{"component": {"custom_id": "when", "value": " 9"}}]}


@pytest.mark.parametrize(
    ("asked", "stored", "field"),
    [(COMMAND, {}, "away"), (FORM, {"field": None}, "when"), (FORM, {"field": "zone"}, "zone")],
)
def test_it_is_about_the_field_that_holds_its_text(asked, stored, field):
    old = {"format": 1, "id": "q", "request": asked, "typed": "9", "answers": []} | stored
    assert Question.parse(json.dumps(old).encode()).field == field
