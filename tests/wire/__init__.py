"""Discord's HTTP API and gateway on loopback, for discord.py's real network code to talk to.

Time is real here, so a test waits for what it expects. Tests in this folder get the fixtures
`wire` (rate-limited and fast) and `slow_wire` (also 80 ms a request and a 10 Mbit/s uplink).
Elsewhere, import them from `tests.wire.conftest`.

    async def test_a_lobby_opens(wire):
        await wire.start_bot()
        lobby = await wire.slash(wire.ana, "venedig new")
        await wire.press(wire.ben, lobby, "Join")
        await wire.until(lambda: wire.ben.mention in lobby.text)

The bot, on the `settings` fixture's Redis. Whatever is still running is stopped after the test.
    bot = await wire.start_bot()        in this process, connected; `start_bot(client)` for your own
    child = await wire.run_bot()        `gondolier run` as a process, connected
    child = await wire.spawn("doctor", "--discord", wire.channel.id, DISCORD_TOKEN="other")
    await child.wait(), child.stop(), child.kill()      each gives the exit code
    child.out, child.err, child.errors                  `errors` are the log's ERROR lines
    Any discord.py client made in the test reaches the wire too. Log in with `TOKEN`.

People (`wire.ana` to `wire.fay`) and places. `wire.guild` and `wire.channel` are SimCord's handles.
    The bot holds only the permissions of its invite link and of @everyone.
    await wire.slash(who, "sanmarco new", case="short"), press(who, message, label),
        pick(who, message, prompt, choice), submit(who, form, values), complete(who, command, ...)
    Each returns the bot's answer once it is there, and fails if Discord's 3 s pass. The public
    messages follow later: `await wire.until(condition)`, `wire.shown(label)` or `wire.quiet()`.
    wire.messages(channel), wire.latest(label), wire.threads(), wire.dms(who)
    wire.world.join(name)               the bot is invited to a new server; gives its channel
    wire.member(name), wire.thread(name, private=True), wire.deny("attach_files"), archive(thread)

Trouble. A path is a glob, without /api/v10. `times=None` is for ever; `.lift()` ends a rule.
    wire.fail("POST", "/channels/*/messages", 400, code=20009, message="...", when=lambda r: ...)
    wire.throttle("PUT", "/applications/*/commands", 120)     a 429; `everywhere=True` is global
    wire.hang("POST", "/channels/*/messages", 40)             `done=True` holds only the answer
    wire.gateway.refuse(503), await wire.gateway.drop(), wire.gateway.forget()
    await wire.use_untrusted_certificate()
    wire.skew = 90                      Discord's clock is ahead: the Date header, and ids
    wire.link.slow_down(), wire.limits.enforced = False, wire.limits.routes[...] = (5, 5)

What happened.
    wire.requests, wire.sent("POST", "/channels/*/messages")  .json .files .size .status .answer
    wire.taps                           every interaction: .delay is its acknowledgement's
    wire.notifications                  what phones showed: .user .text, blank for Components V2
    wire.gateway.identified, wire.gateway.resumed

`players.py` plays either game. Only `world.py` touches SimCord's insides.
The limits' numbers are assumptions, since Discord publishes only the global one.
"""

from tests.wire.api import TOKEN
from tests.wire.wire import Unanswered, Wire

__all__ = ["TOKEN", "Unanswered", "Wire"]
