import pytest


async def test_settings_are_kept_and_cleared(server):
    assert await server.complete(server.ana, "settings", "time_zone", "new y") == [
        "America/New_York"
    ]
    await server.slash(server.ana, "settings", time_zone="new york", quiet_hours="10pm to 7:30")
    await server.restart()
    shown = await server.slash(server.ana, "settings", away_until="3 Jan")
    assert shown.private
    assert "America/New\\_York" in shown.text
    assert "22:00 to 07:30" in shown.text
    assert "Saturday 3 January 2026, 00:00" in shown.text
    assert "<t:1767416400:R>" in shown.text, "midnight in New York"
    assert "not set" in (await server.slash(server.ben, "settings")).text
    assert "**none**" in (await server.slash(server.ana, "settings", quiet_hours="Off")).text


async def test_one_bad_option_saves_nothing(server):
    refusal = await server.slash(server.ana, "settings", time_zone="Rome", quiet_hours="late")
    assert "like 22-7" in refusal.text
    assert "your time zone" in (await server.slash(server.ana, "settings", quiet_hours="22-7")).text
    assert "not set" in (await server.slash(server.ana, "settings")).text


async def test_two_likely_readings_are_offered_and_nothing_is_saved_until_one_is_picked(server):
    ana = server.ana
    question = await server.slash(ana, "settings", time_zone="Birmingham", quiet_hours="11-7")
    assert question.labels == ["Europe/London", "America/Chicago"]
    await server.restart()
    question = await server.press(ana, question, "Europe/London")
    assert question.labels == ["23:00 to 07:00", "11:00 to 19:00"]
    assert "not set" in (await server.slash(ana, "settings")).text
    other = question.button("11:00")["custom_id"]
    saved = await server.press(ana, question, "23:00")
    assert "Europe/London" in saved.text
    assert "23:00 to 07:00" in saved.text
    assert "no longer open" in (await server.at_once((ana, saved, other)))[0].text


async def test_a_start_time_in_doubt_is_asked_about_in_the_command_and_in_the_form(server):
    ana = server.ana
    await server.slash(ana, "settings", time_zone="UTC")
    question = await server.slash(ana, "sanmarco new", case="short", start="tomorrow at 8")
    assert server.messages() == []
    lobby = await server.press(ana, question, "Friday 2 January 2026, 20:00")
    assert not lobby.private
    assert "<t:1767384000:f>" in lobby.text
    assert "20 minutes" in lobby.text

    form = await server.press(ana, await server.press(ana, lobby, "Options"), "Start time")
    question = await server.submit(ana, form, {"when": "tomorrow at 9", "zone": ""})
    await server.press(ana, question, "Friday 2 January 2026, 09:00")
    assert "<t:1767344400:f>" in lobby.text


async def test_the_answer_goes_to_the_option_in_doubt_though_another_has_the_same_text(server):
    ana, typed = server.ana, "tomorrow at 8"
    await server.slash(ana, "settings", time_zone="UTC")
    question = await server.slash(ana, "sanmarco new", seed=typed, start=typed)
    await server.press(ana, question, "Friday 2 January 2026, 20:00")
    table = await server.table(server.latest("Join").table_id)
    assert (table.chosen_seed, table.starts_at) == (typed, 1767384000)


async def test_clearing_the_zone_names_the_quiet_hours_that_need_it(server):
    await server.slash(server.ana, "settings", time_zone="Rome", quiet_hours="22-7")
    assert "to off as well" in (await server.slash(server.ana, "settings", time_zone="off")).text
    cleared = await server.slash(server.ana, "settings", time_zone="aus", quiet_hours="aus")
    assert "not set" in cleared.text


@pytest.mark.parametrize("typed", ["friday", "3 Jan", "morgen 20 Uhr"])
async def test_time_away_on_ones_own_clock_asks_for_the_zone(server, typed):
    assert "your time zone" in (await server.slash(server.ana, "settings", away_until=typed)).text
    assert "not away" in (await server.slash(server.ana, "settings")).text


async def test_time_away_that_needs_no_zone_is_shown_on_the_readers_clock(server):
    saved = await server.slash(server.ana, "settings", away_until="3 Jan 20:00 Berlin time")
    assert "<t:1767466800:F>" in saved.text
    assert "UTC" not in saved.text


@pytest.mark.parametrize(
    ("typed", "meant"),
    {
        "3 Feb 26": "3 February 2026, 00:00",
        "3. Februar 26 um 20 Uhr": "3 February 2026, 20:00",
        "Feb 3, ’26 8pm": "3 February 2026, 20:00",
        "3-Feb-26": "3 February 2026, 00:00",
        "3.2. 26": "3 February 2026, 00:00",
        "3 Feb 20": "3 February 2026, 20:00",
        "3 Feb 27": "more than a year",
    }.items(),
)
async def test_a_number_after_a_date_that_is_no_hour_is_its_year(server, typed, meant):
    shown = await server.slash(server.ana, "settings", time_zone="Rome", away_until=typed)
    assert meant in shown.text


@pytest.mark.parametrize(
    ("typed", "zone"),
    {
        "Austin, TX": "America/Chicago",
        "austin tx": "America/Chicago",
        "Austin, Texas, USA": "America/Chicago",
        "Detroit, Michigan": "America/New\\_York",
        "London, ON": "America/Toronto",
        "Berlin, DE": "Europe/Berlin",
        "Berlin time": "Europe/Berlin",
        "Wiener Zeit": "Europe/Vienna",
        "deutsche Zeit": "Europe/Berlin",
        "UK time zone": "Europe/London",
    }.items(),
)
async def test_a_zone_is_named_as_people_name_it(server, typed, zone):
    assert f"**{zone}**" in (await server.slash(server.ana, "settings", time_zone=typed)).text


@pytest.mark.parametrize(
    ("typed", "offered"),
    {
        "Paris, TX": ["Europe/Paris", "America/Chicago", "America/Denver"],
        "München, Bayern": ["Europe/Berlin"],
        "Kleinkleckersdorf, Österreich": ["Europe/Vienna"],
    }.items(),
)
async def test_a_place_that_is_half_known_is_asked_about(server, typed, offered):
    assert (await server.slash(server.ana, "settings", time_zone=typed)).labels == offered


@pytest.mark.parametrize("option", ["time_zone", "quiet_hours", "away_until"])
async def test_a_refusal_names_its_option(server, option):
    options = {"time_zone": "Rome", "quiet_hours": "22-7", "away_until": "friday", option: "99:99"}
    refusal = await server.slash(server.ana, "settings", **options)
    assert [name for name in options if name in refusal.text.replace("\\", "")] == [option]


async def test_a_refused_start_names_its_option(server):
    assert "“start”" in (await server.slash(server.ana, "sanmarco new", start="soon")).text


async def test_a_short_year_may_be_the_next(server):
    await server.restart(down_for=60 * 24 * 3600)
    shown = await server.slash(server.ana, "settings", time_zone="Rome", away_until="3 Feb 27")
    assert "3 February 2027, 00:00" in shown.text


@pytest.mark.parametrize(
    ("typed", "saved"),
    [("Lafayette, IN", None), ("Odessa, FL", None), ("Cambridge, MA", "America/New")],
)
async def test_a_town_is_not_taken_for_a_city_of_its_name_elsewhere(server, typed, saved):
    answer = await server.slash(server.ana, "settings", time_zone=typed)
    assert saved in answer.text if saved else "America/New York" in answer.labels


@pytest.mark.parametrize(("command", "option"), [("sanmarco new", "case"), ("stats", "season")])
async def test_an_unknown_name_is_refused_with_its_option(server, command, option):
    assert f"In “{option}”" in (await server.slash(server.ana, command, **{option: "zz"})).text
