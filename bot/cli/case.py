"""gondolier case"""

from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bot.faults import Fault

if TYPE_CHECKING:
    from bot.games.sanmarco.casefile.reading import Checked

case = typer.Typer(help="Cases for The Secret of San Marco.", no_args_is_help=True)

CasePath = Annotated[Path, typer.Argument(help="A case’s folder, its zip, or its case.toml.")]


@case.command()
def deal(
    name: Annotated[str, typer.Argument(help="A built-in case, such as short.")],
    seed: Annotated[str, typer.Option(help="The same seed deals the same case.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder.")],
    language: Annotated[str, typer.Option(metavar="CODE", help="Such as en or de.")] = "en",
    level: Annotated[
        Literal["easy", "normal", "hard"], typer.Option(help="Only acqua has levels.")
    ] = "normal",
) -> None:
    """Write a built-in case in the case format, answers included. acqua can only be read."""
    from engine.sanmarco import dealing
    from render.sanmarco.export import case_files

    _require_empty(out)
    try:
        dealt = dealing.deal(name, seed, language, level)
    except ValueError as error:
        raise Fault(str(error)) from None
    written = case_files(dealt)
    only_to_read = all(puzzle.device or puzzle.final for puzzle in dealt.puzzles)
    if only_to_read:  # under its usual name it would pass for a case that can be played
        written["reading-copy.txt"] = written.pop("case.toml")
    typer.echo(f"Wrote {_write(out, written.items())} files to {out}")
    if only_to_read:
        typer.echo(
            "This is a copy to read: texts, clues and answers in reading-copy.txt, and each "
            "picture as it starts.\nThe case format cannot hold its cards that move, so it cannot "
            "be checked, previewed or imported.\nTo play this deal, give /sanmarco new the same "
            "case and seed, at the same level and in the same language."
        )
    elif any(puzzle.device for puzzle in dealt.puzzles):
        typer.echo("Cards that move are written as they start. To work them, use /sanmarco new.")


@case.command()
def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
) -> None:
    """Start a case of your own, from a small one that plays as it is."""
    _require_empty(folder)
    _write(
        folder,
        [("case.toml", (files("bot.games.sanmarco.casefile") / "template.toml").read_bytes())],
    )
    typer.echo(f"Wrote {folder / 'case.toml'}. Edit it, then try it with case check {folder}")


@case.command()
def check(path: CasePath) -> None:
    """Report a case's faults, each with its mend."""
    checked = _read(path)
    typer.echo(f"“{checked.case.title}” is ready to play: {checked.summary}.")


@case.command()
def preview(
    path: CasePath,
    out: Annotated[Path, typer.Option(metavar="DIR", help="An earlier preview is replaced.")],
) -> None:
    """Draw every card as players will see it, a contact sheet, and a map of what unlocks what."""
    from rich.console import Console
    from rich.progress import track

    from bot.games.sanmarco.casefile import preview

    checked = _read(path)
    earlier = preview.found_in(out)
    if not earlier:
        _require_empty(out)
    for file in earlier:
        file.unlink()
    console = Console(stderr=True)
    drawn = track(
        preview.draw(checked),
        "Drawing",
        preview.count(checked),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    written = _write(out, drawn)
    typer.echo(
        f"Wrote {written} pictures to {out}. Start with {' and '.join(preview.overviews(checked))}."
    )


def _read(path: Path) -> "Checked":
    from bot.games.sanmarco.casefile.reading import read_path

    checked = read_path(path)
    for advice in checked.advice:
        typer.secho(f"Advice: {advice}", fg="yellow")
    return checked


def _require_empty(folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()):
        raise Fault(f"{folder} is not empty.\nName a new folder, so that nothing is overwritten.")


def _write(folder: Path, named: Iterable[tuple[str, bytes]]) -> int:
    folder.mkdir(parents=True, exist_ok=True)
    return len([(folder / name).write_bytes(data) for name, data in named])
