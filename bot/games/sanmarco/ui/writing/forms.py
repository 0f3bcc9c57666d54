"""The editor's forms, and reading what was put into them."""

import re
from collections.abc import Sequence
from io import BytesIO
from zipfile import ZipFile

import tomli_w
from discord import SelectOption, TextStyle, ui

from bot.games.sanmarco import imported_cases
from bot.games.sanmarco.casefile import limits, zips
from bot.games.sanmarco.casefile.files import CASE_FILE
from bot.games.sanmarco.casefile.flaws import BadCase
from bot.tables.table import Refusal
from bot.ui.click import DISCORD_FAILURES, Click
from bot.ui.text import clipped
from engine.language import mark, tr
from engine.sanmarco.outcome import NEUTRAL
from engine.sanmarco.questions import Question, Quiz
from render.picture import ALT_LIMIT

# Discord's limits on a text field, on a title or label, and on a hint.
_FIELD, _LABEL, _HINT = 4000, 45, 100

ENDINGS = {
    "triumph": mark("Out with time to spare"),
    "well_done": mark("Out in good time"),
    "narrow": mark("Out at the last moment"),
    "caught": mark("Solved after the limit"),
    "gave_up": mark("Given up"),
}

Field = ui.Label[ui.Modal]


def form(title: str, leads_to: str, *fields: Field | None) -> ui.Modal:
    modal = ui.Modal(title=clipped(title, _LABEL), custom_id=leads_to)
    for field in filter(None, fields):
        modal.add_item(field)
    return modal


def labelled(label: str, hint: str, component: ui.Item[ui.Modal]) -> Field:
    description = clipped(hint, _HINT) or None
    return ui.Label(text=clipped(label, _LABEL), description=description, component=component)


def box(key: str, most: int, text: str = "", *, required: bool = False) -> ui.TextInput[ui.Modal]:
    return ui.TextInput(
        custom_id=key,
        default=clipped(text, most) or None,
        max_length=most,
        required=required,
        style=TextStyle.paragraph if most > limits.TITLE else TextStyle.short,
    )


def story(leads_to: str, quiz: Quiz) -> ui.Modal:
    return form(
        tr("Your escape room"),
        leads_to,
        labelled(
            tr("Title"),
            tr("Only you see it until you invite guests. The questions come next."),
            box("title", limits.TITLE, quiz.title, required=True),
        ),
        labelled(
            tr("The story"),
            tr("Read before the first question."),
            box("text", limits.CARD_TEXT, quiz.story.text),
        ),
        labelled(
            tr("Time limit in minutes"), "", box("minutes", 4, str(quiz.minutes), required=True)
        ),
        _upload(replaces=bool(quiz.story.image)),
        _keeping() if quiz.story.image else None,
    )


def question(leads_to: str, one: Question) -> ui.Modal:
    return form(
        tr("A question"),
        leads_to,
        labelled(tr("What do you ask?"), "", box("text", limits.CARD_TEXT, one.text)),
        _upload(replaces=bool(one.image)),
        labelled(
            tr("The answer"),
            tr("A word, several words or a number. Put other spellings on further lines."),
            box("answer", _FIELD, "\n".join((one.answer, *one.spellings)).strip(), required=True),
        ),
        labelled(
            tr("Clues"),
            tr("One on each line, the gentlest first."),
            box("clues", _FIELD, "\n".join(one.clues)),
        ),
        labelled(
            tr("Heading"),
            tr("If you leave it empty, the question gets a number."),
            box("name", limits.PUZZLE_NAME, one.name),
        ),
    )


def picture(leads_to: str, one: Question) -> ui.Modal:
    described = labelled(
        tr("What does it show?"),
        tr("For guests who cannot see it. Do not give the answer away."),
        box("alt", ALT_LIMIT, one.alt),
    )
    return form(tr("Picture"), leads_to, _upload(replaces=True), described, _keeping())


def endings(leads_to: str, quiz: Quiz) -> ui.Modal:
    fields = []
    for key, label in ENDINGS.items():
        text, neutral = getattr(quiz.endings, key), getattr(NEUTRAL, key)
        field = box(key, limits.ENDING, "" if text == neutral else text)
        field.placeholder = clipped(tr(neutral), _HINT)
        fields.append(labelled(tr(label), "", field))
    return form(tr("Endings"), leads_to, *fields)


def _upload(*, replaces: bool) -> Field:
    hint = tr("A new one takes the place of the old.") if replaces else tr("A photo, if you like.")
    return labelled(tr("Picture"), hint, ui.FileUpload(custom_id="picture", required=False))


def _keeping() -> Field:
    options = [
        SelectOption(label=tr("Keep it"), value="keep", default=True),
        SelectOption(label=tr("Remove it"), value="remove"),
    ]
    menu = ui.Select[ui.Modal](custom_id="old", options=options, required=False)
    return labelled(tr("The present picture"), "", menu)


def lines(click: Click, key: str, before: Sequence[str]) -> tuple[str, ...]:
    """A field's lines. One that is unchanged keeps its entries, which may have several lines."""
    typed = click.field(key).strip()
    if typed == clipped("\n".join(before), _FIELD).strip():
        return tuple(before)
    return tuple(filter(None, map(str.strip, typed.splitlines())))


async def uploaded(click: Click) -> dict[str, bytes]:
    """The form's picture as it is stored, by its hash; or nothing if none was attached."""
    if not (attachment := click.field("picture")):
        return {}
    file = click.data["resolved"]["attachments"][attachment]
    name = re.sub(r"[^\w.-]", "-", file["filename"])[-60:].lstrip("._") or "picture"

    async def as_a_case() -> bytes:
        """So that the importer's sandbox reads it."""
        case = {"title": "1", "questions": [{"image": name, "answer": "1"}]}
        buffer = BytesIO()
        with ZipFile(buffer, "w") as archive:
            archive.writestr(CASE_FILE, tomli_w.dumps(case))
            archive.writestr(name, await click.client.http.get_from_cdn(file["url"]))
        return buffer.getvalue()

    try:
        zips.require_size(name, file["size"])
        return (await imported_cases.CHECKER.read(name, as_a_case)).pictures
    except BadCase as bad:
        raise Refusal(f"{bad.flaws[0].cause} {bad.flaws[0].fix}") from None
    except DISCORD_FAILURES:
        raise Refusal(tr("I could not fetch or check that file. Please try again.")) from None
