"""Plan my turn: the private panel while others play."""

from bot.games.venedig import plans
from bot.games.venedig.plans import Plan
from bot.games.venedig.table import Stale
from bot.games.venedig.ui.turn import layout
from bot.games.venedig.ui.turn.panel import Panel, reopen
from bot.games.venedig.ui.turn.steps import menus
from bot.games.venedig.ui.turn.steps.planning import Planning
from bot.ui import render_thread
from bot.ui.click import Click
from bot.ui.routes import route
from engine.language import tr


@route(layout.PLAN)
async def plan_my_turn(click: Click) -> None:
    if panel := await _off_turn(click):
        await _go(panel, (await _planning(panel, await panel.plan())).opened())


@route("plan choose")
async def choose(click: Click, token: str, key: str) -> None:
    await _follow(click, token, key, in_menu=False)


@route("plan in menu")
async def pick(click: Click, token: str, menu: str) -> None:
    await _follow(click, token, menu, in_menu=True)


async def _follow(click: Click, token: str, name: str, *, in_menu: bool) -> None:
    if (panel := await _off_turn(click)) is None:
        return
    plan = await plans.load_as_edited(click.services.store, panel.table, panel.seat, click.user)
    planning = await _planning(panel, plan)
    option = next((option for option in planning.step.options if option.key == name), None)
    if in_menu and not planning.on_overview:
        option = menus.picked(planning.turn, planning.step, name, click.all_chosen)
    if option is None or token != _token(planning.plan):
        await _go(panel, planning.plan, f"⚠️ {Stale()}")
    elif option.key == "keep":
        await plans.save(click.services.store, panel.table, panel.seat, planning.after(option))
        await panel.show_hand()
    else:
        await _go(panel, planning.after(option))


async def _off_turn(click: Click) -> Panel | None:
    """None after showing the usual panel, if the time for planning is over."""
    panel = await reopen(click)
    if panel and panel.seat in (panel.table.awaited, panel.table.position.active):
        await panel.show()
        return None
    return panel


async def _planning(panel: Panel, plan: Plan) -> Planning:
    asks_klaus = (await panel.habits()).asks_klaus
    return Planning(plan, panel.present(), panel.table.moved, panel.names, asks_klaus)


def _token(plan: Plan) -> str:
    """A site that is tapped for one building must never count for another."""
    return layout.step_token(plan.draft) + ("" if plan.naming is None else f".{plan.naming:d}")


async def _go(panel: Panel, plan: Plan, news: str = "") -> None:
    click, table = panel.click, panel.table
    click.promise_answer()
    await plans.save(click.services.store, table, panel.seat, plan)
    planning = await _planning(panel, plan)
    turn, step = planning.turn, planning.step
    pictures = await render_thread.draw(
        layout.draw, turn.view, step.pictures, panel.names.drawn(), table.position
    )
    private = "-# " + tr("Only you see this plan. It is made on the board as it is now.")
    routes = layout.Routes(
        choose.name, pick.name if not planning.on_overview else None, _token(plan)
    )
    news = "\n".join(filter(None, (news, _unkept(plan))))
    await click.show(layout.of_step(table, turn, step, pictures, private, news, routes))


def _unkept(plan: Plan) -> str:
    if not plan.is_changed:
        return ""
    line = "📝 " + tr("The plan that you kept still stands, until you keep this one.")
    if plan.in_force().by_itself:
        line += " " + tr("This one plays by itself only if you allow it again.")
    return line
