"""Why Discord could not be asked, in words for the operator. They hold no secret and no path."""

import os
import socket
import ssl
from collections.abc import Iterator
from itertools import chain, repeat

import aiohttp
import discord

PORTAL = "https://discord.com/developers/applications"

# Discord said no, or could not be reached. Other OSErrors are about this machine's files.
FAILURES = (
    discord.HTTPException,
    discord.RateLimited,
    discord.LoginFailure,
    aiohttp.ClientError,
    ConnectionError,
    TimeoutError,
)
RETRY_SECONDS = (1.0, 2.0, 5.0, 10.0, 30.0)
# OpenSSL's codes for a certificate that is not yet valid, and for one that has expired.
_WRONG_DATE = (9, 10)


def delays() -> Iterator[float]:
    """The waits between attempts, without end."""
    return chain(RETRY_SECONDS, repeat(RETRY_SECONDS[-1]))


def may_pass(error: BaseException) -> bool:
    """Whether the same request may succeed later, without anybody fixing anything."""
    if certificate := _certificate_error(error):
        # A Raspberry Pi has no clock of its own, and learns the date some time after it boots.
        return certificate.verify_code in _WRONG_DATE
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status in (408, 429)
    return not isinstance(error, discord.LoginFailure)


def asked_wait(error: BaseException) -> float:
    """The seconds for which Discord asked to be left alone, if it did."""
    if isinstance(error, discord.RateLimited):
        return error.retry_after
    if isinstance(error, discord.HTTPException):
        seconds = getattr(error.response, "headers", {}).get("Retry-After", "")
        return float(seconds) if seconds.isdecimal() else 0
    return 0


def explain(error: BaseException) -> str:
    """The cause and, on a further line, the fix if there is one."""
    if certificate := _certificate_error(error):
        return _explain_certificate(certificate)
    match error:
        case (
            discord.LoginFailure()
            | discord.HTTPException(status=401)
            | discord.ConnectionClosed(code=4004)
        ):
            return (
                "Discord refused DISCORD_TOKEN.\n"
                f"Open your application at {PORTAL}, choose Reset Token on its Bot page, "
                "and put the new token into .env."
            )
        case discord.RateLimited():
            return f"Discord asks the bot to wait {error.retry_after:.0f} s (a rate limit)."
        case discord.HTTPException() if error.code or "<" not in error.text:
            text = error.text.strip().rstrip(".") or "no reason given"
            return f"Discord answered {error.status} (error {error.code}): {text}."
        case discord.HTTPException():  # a whole web page, which may show this machine's address
            return f"Discord answered {error.status}, with a web page in place of a reason."
        case aiohttp.WSServerHandshakeError():
            return f"Discord's gateway answered {error.status}."
        case discord.ConnectionClosed(code=4010 | 4011):
            return (
                f"Discord turned the bot away for its shards (code {error.code}).\n"
                "Check GONDOLIER_SHARD_COUNT and GONDOLIER_SHARD_IDS."
            )
        case discord.ConnectionClosed():
            return f"Discord's gateway closed the connection (code {error.code})."
        case discord.gateway.ReconnectWebSocket():
            return "Discord's gateway closed the connection."
    return f"Cannot reach Discord: {_network_cause(error)}.\nCheck this machine's connection."


def _network_cause(error: BaseException) -> str:
    cause = error.os_error if isinstance(error, aiohttp.ClientConnectorError) else error
    if isinstance(cause, TimeoutError):
        return "no answer"
    if isinstance(cause, socket.gaierror):
        return "its name cannot be looked up (DNS)"
    if isinstance(cause, ssl.SSLError):
        return f"no secure connection could be made ({cause.reason})"
    if isinstance(cause, OSError) and cause.errno:
        return os.strerror(cause.errno).lower()
    return f"the connection failed ({type(cause).__name__})"


def _certificate_error(error: BaseException) -> ssl.SSLCertVerificationError | None:
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        error = error.certificate_error
    return error if isinstance(error, ssl.SSLCertVerificationError) else None


def _explain_certificate(error: ssl.SSLCertVerificationError) -> str:
    cause = (
        f"This machine does not trust Discord's certificate: {error.verify_message.rstrip('.')}."
    )
    if error.verify_code in _WRONG_DATE:
        return f"{cause}\nSet this machine's date and time."
    return (
        f"{cause}\n"
        "On macOS, run Install Certificates.command in Python's folder under Applications. "
        "On Linux, install the package ca-certificates. If a proxy or a virus scanner inspects "
        "this machine's traffic, set SSL_CERT_FILE to its certificate."
    )
