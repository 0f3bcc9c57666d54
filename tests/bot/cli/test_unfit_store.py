"""Servers that would not keep what the bot writes, and what the host is told of each."""

import os
import shlex
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from bot.store.private import find_server
from tests.bot.cli.test_backup import SAMPLE
from tests.bot.cli.test_run import stand_in  # noqa: F401
from tests.servers import free_port, redis_server, wait_until

DURABLE = "--appendonly yes --appendfsync always"
LIMITED = "--user default on nopass ~gondolier:* +@all -@dangerous"
REPLICA = "--replicaof 127.0.0.1 0"


@pytest.fixture
def serve(monkeypatch):
    """Starts a server with these options, and names it in REDIS_URL."""
    with ExitStack() as servers:

        def serve(options):
            server = servers.enter_context(redis_server(*options.split()))
            monkeypatch.setenv("REDIS_URL", server.url)
            return server.client

        yield serve


@pytest.mark.parametrize("command", [["run"], ["restore", SAMPLE]], ids=["run", "restore"])
@pytest.mark.parametrize("options", ["allkeys-lru --maxmemory 1gb", "allkeys-random"])
def test_a_store_that_may_evict_is_refused(gondolier, serve, command, options):
    redis = serve(f"--maxmemory-policy {options}")
    ran = gondolier(*command)
    assert (ran.code, "maxmemory-policy noeviction" in ran.err) == (1, True)
    assert redis.keys() == []


def test_games_can_be_saved_from_a_store_that_may_evict(gondolier, serve):
    redis = serve("")
    gondolier("restore", SAMPLE)
    redis.config_set("maxmemory-policy", "allkeys-lru")
    assert "Tables: 1." in gondolier("backup", "file").out


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        ("", "appendonly yes"),
        (f"{DURABLE} {LIMITED}", "Not checked"),
        (f"{DURABLE} --maxmemory 1gb --maxmemory-policy volatile-lru", None),
    ],
)
def test_the_host_is_told_at_the_start_what_may_be_lost(gondolier, serve, caplog, options, warning):
    serve(options)
    assert gondolier("run").code == 0
    told = [one.getMessage() for one in caplog.records if one.name.startswith("bot.store")]
    assert [warning in text for text in told] == ([True] if warning else [])


@pytest.mark.parametrize("command", ["doctor", "run"])
@pytest.mark.parametrize(
    ("options", "mend"),
    [
        (REPLICA, "The store is a replica"),
        (f"{REPLICA} --replica-read-only no", "primary"),
        (f"{REPLICA} {LIMITED}", "primary"),
        ("--maxmemory 1", "The store is full"),
        (f"--maxmemory 1 {LIMITED}", "Raise maxmemory"),
        ("--min-replicas-to-write 1", "replicas"),
    ],
)
def test_a_store_that_takes_no_writes(gondolier, serve, command, options, mend):
    redis = serve(f"{DURABLE} {options}")
    ran = gondolier(command)
    assert (ran.code, mend in ran.out + ran.err) == (1, True)
    assert "password" not in ran.out + ran.err
    assert "each move on disk" not in ran.out
    assert redis.dbsize() == 0


def test_doctor_finds_a_store_that_is_all_but_full(gondolier, serve):
    redis = serve(DURABLE)
    redis.config_set("maxmemory", redis.info()["used_memory"] + 600_000)
    ran = gondolier("doctor")
    assert (ran.code, "Raise maxmemory" in ran.out) == (1, True)


@pytest.mark.parametrize("command", ["doctor", "run"])
def test_a_sentinel_is_named(gondolier, monkeypatch, tmp_path, command):
    port = free_port()
    Path("sentinel.conf").write_text(f"bind 127.0.0.1\nport {port}\nlogfile log\n")
    Path("log").touch()
    monkeypatch.setenv("REDIS_URL", f"redis://127.0.0.1:{port}")
    with subprocess.Popen([find_server(), "sentinel.conf", "--sentinel"]) as sentinel:
        try:
            wait_until(lambda: "Sentinel ID" in Path("log").read_text())
            ran = gondolier(command)
        finally:
            sentinel.kill()
    assert (ran.code, "is a Sentinel" in ran.err) == (1, True)
    assert "password" not in ran.out + ran.err


def test_the_advice_on_a_self_signed_certificate_works(gondolier, serve, monkeypatch, tmp_path):
    make = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1"
        " -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1 -keyout key -out crt"
    )
    subprocess.run(make.split(), check=True, capture_output=True)
    port, files = free_port(), f"--tls-cert-file {tmp_path}/crt --tls-key-file {tmp_path}/key"
    serve(f"{DURABLE} --bind 127.0.0.1 --tls-port {port} --tls-auth-clients no {files}")
    monkeypatch.setenv("REDIS_URL", f"rediss://127.0.0.1:{port}")
    ran = gondolier("doctor")
    assert (ran.code, "ssl_ca_certs=" in ran.out, "password" in ran.out) == (1, True, False)
    monkeypatch.setenv("REDIS_URL", f"rediss://127.0.0.1:{port}?ssl_ca_certs={tmp_path}/crt")
    assert gondolier("doctor").code == 0


def test_a_wrong_password_gets_advice_about_the_password(gondolier, serve):
    serve("").config_set("requirepass", "other")
    assert "password in REDIS_URL" in gondolier("doctor").out


def test_the_private_server_starts_whatever_the_locale(gondolier, monkeypatch, tmp_path):
    """Redis 8 exits if it cannot set the locale. This makes any version do so."""
    check = shlex.join([sys.executable, "-c", "import locale as l; l.setlocale(l.LC_COLLATE, '')"])
    strict = tmp_path / "redis-server"
    strict.write_text(f'#!/bin/sh\n{check} && exec {shlex.quote(find_server())} "$@"\n')
    strict.chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("LANG", "xx_XX.UTF-8")
    monkeypatch.delenv("LC_ALL", raising=False)
    assert gondolier("doctor").code == 0


def test_a_replica_that_has_lost_its_primary_is_not_backed_up(gondolier, serve):
    redis = serve("")
    gondolier("restore", SAMPLE)
    redis.replicaof("127.0.0.1", 0)
    ran = gondolier("backup", "file")
    assert (ran.code, "lost its primary" in ran.err, Path("file").exists()) == (1, True, False)


def test_a_missing_certificate_is_named(gondolier, monkeypatch):
    monkeypatch.setenv("REDIS_URL", f"rediss://127.0.0.1:{free_port()}?ssl_ca_certs=typo.pem")
    assert "typo.pem" in gondolier("doctor").out
