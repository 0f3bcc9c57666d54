"""Asking what typed text meant, and then running the command or the form again with the answer."""

from typing import Any

from discord import ButtonStyle, app_commands

from bot.tables.people import questions
from bot.tables.people.questions import Question
from bot.tables.table import Refusal
from bot.times import Ambiguous
from bot.ui.click import Click, Interaction
from bot.ui.game import as_game_client
from bot.ui.screen import Screen, button
from bot.ui.text import plain
from engine.language import tr

ROUTE = "meant"


async def ask(click: Click, doubt: Ambiguous) -> None:
    answers = tuple(reading.text for reading in doubt.readings)
    question = Question(
        id=click.key, request=click.data, typed=doubt.typed, field=doubt.field, answers=answers
    )
    await questions.save(click.services.store, click.user, question)
    buttons = (
        button(reading.label, f"{ROUTE}::{question.id}:{number}", ButtonStyle.primary)
        for number, reading in enumerate(doubt.readings)
    )
    await click.tell(Screen(plain(str(doubt))).buttons(*buttons, per_row=1))


async def answered_request(click: Click, question_id: str, answer: int) -> dict[str, Any]:
    """The command or form that was in doubt, with the doubt removed."""
    store = click.services.store
    question = await questions.load(store, click.user)
    if question is None or question.id != question_id:
        raise Refusal(tr("That question is no longer open. Type it again to change your answer."))
    await questions.save(store, click.user, None)
    _replace(question.request, question, question.answers[answer])
    return question.request


async def run_command(interaction: Interaction, request: dict[str, Any]) -> None:
    """Call a command's handler. Those that ask back take only text, numbers and flags."""
    command: Any = as_game_client(interaction.client).tree.get_command(request["name"])
    while isinstance(command, app_commands.Group):
        (request,) = request["options"]
        command = command.get_command(request["name"])
    options = {option["name"]: option["value"] for option in request.get("options", ())}
    await command.callback(interaction, **options)


def _replace(data: object, question: Question, meant: str) -> bool:
    """Replace the text in doubt."""
    if isinstance(data, list):
        return any(_replace(item, question, meant) for item in data)
    if not isinstance(data, dict):
        return False
    named = question.field in (data.get("name"), data.get("custom_id"))
    if named and str(data.get("value")).strip() == question.typed.strip():
        data["value"] = meant
        return True
    return _replace(list(data.values()), question, meant)
