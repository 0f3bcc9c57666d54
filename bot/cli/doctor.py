"""gondolier doctor"""

from typing import Annotated

import typer

from bot.faults import Fault


def doctor(
    health: Annotated[
        bool, typer.Option("--health", help="Only check, quickly, that the bot is working.")
    ] = False,
    channel: Annotated[
        str | None,
        typer.Option(
            "--discord",
            metavar="CHANNEL_ID",
            help="Instead, try each kind of message in this channel (its id or its link).",
        ),
    ] = None,
) -> None:
    """Check the settings, the store and its persistence, and say how to fix each fault."""
    if health and channel is not None:
        raise Fault("--health and --discord are two checks.\nRun one at a time.")
    if health:
        _check_health()
    elif channel is not None:
        _check_discord(channel)
    else:
        _check_store()


def _check_health() -> None:
    import asyncio
    import time

    from bot.cli.health import require_health

    asyncio.run(require_health(time.time()))
    typer.echo("The bot is running.")


def _check_store() -> None:
    import asyncio
    import time

    from bot.cli.diagnostics import Verdict, diagnose
    from bot.cli.verdicts import print_finding

    findings = asyncio.run(diagnose(time.time()))
    for verdict, text in findings:
        print_finding(verdict, text)
    faults = [text.splitlines()[0] for verdict, text in findings if verdict is Verdict.FAULT]
    if faults:
        raise Fault("\n".join(["", "Still to fix:", *faults]))


def _check_discord(channel: str) -> None:
    import logging

    from bot.cli.first_contact.channel_id import read_channel_id
    from bot.cli.run import NO_TOKEN
    from bot.settings import Settings

    channel_id, secret = read_channel_id(channel), Settings().discord_token
    if secret is None:
        raise Fault(NO_TOKEN)

    from bot.cli.first_contact.check import check
    from bot.cli.first_contact.report import Report
    from bot.cli.serving import serve

    token = secret.get_secret_value()
    report = Report(token)
    # No log: people paste this output, and log lines may hold private details.
    if not serve(check(report, token, channel_id), log_level=logging.CRITICAL):
        raise Fault("The check was stopped before its end.")
    if report.faults:
        raise Fault(f"\nFaults: {report.faults}. This report holds no secret, and may be shared.")
    typer.echo("\nNo fault was found. This report holds no secret, and may be shared.")
