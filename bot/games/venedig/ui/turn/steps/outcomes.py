"""A forecast in words: points, treasure, lost buildings and the end of the game."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.venedig.ui import words
from bot.games.venedig.ui.turn.steps.step import Option, Turn
from engine.language import listed, mark, tr, tr_n
from engine.venedig.actions import Action, TurnUp
from engine.venedig.forecast import Answer, Built, Forecast, forecast
from engine.venedig.pieces import GOLD_PER_SPACE, KINDS


def of(turn: Turn, actions: Sequence[Action]) -> list[str]:
    """All that these actions bring about, and what is left open."""
    if TurnUp() in actions:
        return _of_klaus(turn)
    ahead = forecast(turn.view, actions)
    lines = [_built(turn, built) for built in ahead.built]
    if waiting := [each.project.kind for each in ahead.waiting if each.lost != "yes"]:
        lines.append(
            tr(
                "Still to be placed: {buildings}. Points and treasure depend on the site.",
                buildings=words.cards(waiting),
            )
        )
    return lines + warnings(turn, ahead)


def warnings(turn: Turn, ahead: Forecast) -> list[str]:
    return losses(ahead) + ending(turn, ahead.ends)


def losses(ahead: Forecast) -> list[str]:
    lines = [
        tr("The {building} is lost, with its cards: it cannot be built.", building=each.kind.label)
        for each in ahead.doomed
    ]
    lines += [
        tr(
            "The {building} may be lost: an earlier building can take its last site or piece.",
            building=each.project.kind.label,
        )
        for each in ahead.waiting
        if each.lost == "maybe"
    ]
    return [f"⚠️ {line}" for line in dict.fromkeys(lines)]


def ending(turn: Turn, ends: Answer) -> list[str]:
    if ends == "no":
        return []
    warning = tr("**This ends the game.**") if ends == "yes" else tr("**This can end the game.**")
    gold = tr(
        "At the end, everyone rows one more space for each {gold} gold, and the leader wins.",
        gold=GOLD_PER_SPACE,
    )
    return [f"🏁 {warning} {gold}"]


def guarded(turn: Turn, option: Option) -> Option:
    """A button that can end the game or lose a building says so, and asks first."""
    cards = KINDS if TurnUp() in option.actions else KINDS[:1]
    aheads = [forecast(turn.view, option.actions, top_card) for top_card in cards]
    if any(ahead.ends != "no" for ahead in aheads):
        return replace(option, confirm_first=True, emoji="🏁")
    if any(ahead.doomed for ahead in aheads):
        return replace(option, confirm_first=True, emoji="⚠️")
    return option


def _of_klaus(turn: Turn) -> list[str]:
    """The warnings for whichever card he gets."""
    aheads = [forecast(turn.view, [TurnUp()], top_card) for top_card in KINDS]
    lines = [
        "⚠️ "
        + tr(
            "If it is a {building} card, the {building} is lost, with its cards: "
            "it cannot be built.",
            building=project.kind.label,
        )
        for ahead in aheads
        for project in ahead.doomed
    ]
    return lines + ending(turn, "maybe" if any(each.ends != "no" for each in aheads) else "no")


def shares(turn: Turn, built: Built) -> str:
    """What follows a building's points: the helpers' share, and who gets a treasure."""
    line = ""
    if built.project.helpers:
        line += ", " + turn.names.about(
            built.project.helpers,
            you=mark("{points} for you"),
            both=mark("{points} for {players} and you"),
            others=mark("{points} for {players}"),
            points=built.points // 2,
        )
    if built.finders:
        line += " · " + turn.names.about(
            built.finders,
            you=mark("💰 treasure for you"),
            both=mark("💰 treasure for {players} and you"),
            others=mark("💰 treasure for {players}"),
        )
    return line


def _built(turn: Turn, built: Built) -> str:
    project = built.project
    values = {
        "building": words.building(project.kind),
        "site": words.spaces(turn.view, built.site.spaces),
        "score": words.score(turn.view, project.kind, built.site, built.points)
        + shares(turn, built),
    }
    if project.master == turn.seat:
        line = tr("{building} on **{site}**: {score}.", **values)
    else:
        player = turn.names.name(project.master)
        line = tr("{building} on **{site}**, led by {player}: {score}.", player=player, **values)
    if not built.swayed_by:
        return line
    sway = tr_n(
        "The site of the {buildings} can still change these points.",
        "The sites of the {buildings} can still change these points.",
        len(built.swayed_by),
        buildings=listed([kind.label for kind in built.swayed_by]),
    )
    return f"{line} {sway}"
