from bot.games.registry import GAMES
from bot.ui.commands import all_routes
from bot.ui.routes import Route
from tests.modules import modules_mentioning


def test_every_route_in_the_source_is_served():
    values = (one for module in modules_mentioning("route(") for one in vars(module).values())
    written = [one for one in values if isinstance(one, Route)]
    assert {route.name: route for route in written} == all_routes(GAMES)
    assert len(set(written)) == len(all_routes(GAMES)), "two routes share a name"
