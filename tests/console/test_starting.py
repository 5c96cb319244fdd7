"""Starting and stopping the bot and the demo: settings, complaints and the version."""

import os
import re
import signal
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

import bot
from cogs.support.venues import PERMISSIONS
from console import settings

ROOT = Path(bot.__file__).parent


@pytest.mark.parametrize(
    ("dotenv", "complaint"),
    [
        (b"", "DISCORD_TOKEN is not set"),
        (b"DISCORD_TOKEN=Bot abc", "more than a token"),
        (b"DISCORD_TOKEN=abc", "Discord refused DISCORD_TOKEN"),
        (b"DISCORD_TOKEN=abc\nSLOWPLAY_DATABASE=.env", "cannot be opened: file is not a database"),
        (b"DISCORD_TOKEN=abc\nSLOWPLAY_DATABASE=.env/x", "cannot be opened"),
        ("DISCORD_TOKEN=abc".encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_bad_start_gets_one_sentence(slowplay, dotenv, complaint):
    Path(".env").write_bytes(dotenv)
    with pytest.raises(SystemExit, match=complaint) as stop:
        slowplay()
    assert "\n" not in stop.value.code


@pytest.mark.parametrize(
    "dotenv",
    [
        b"DISCORD_TOKEN=abc.def",
        b"\xef\xbb\xbfDISCORD_TOKEN=abc.def\r\n",
        b' DISCORD_TOKEN = "abc.def " \r\n\r\n',
        b"export DISCORD_TOKEN='abc.def' # mine\n",
    ],
)
def test_dotenv_as_editors_save_it(dotenv):
    Path(".env").write_bytes(dotenv)
    assert settings.token() == "abc.def"


def test_the_environment_overrides_dotenv_and_the_default_is_outside_the_checkout(monkeypatch):
    assert not settings.database().is_relative_to(ROOT)
    Path(".env").write_text("SLOWPLAY_DATABASE=one")
    monkeypatch.setenv("SLOWPLAY_DATABASE", "two")
    assert settings.database() == Path("two").absolute()


async def test_a_bot_that_never_connected_closes(tmp_path):
    await bot.create_bot(tmp_path / "unused").close()
    assert not (tmp_path / "unused").exists()


ON_SIMCORD = """
import asyncio, bot, simcord
from cogs.client import Client

async def login(self, token):
    Client.login = real_login
    await simcord.Env(self, shard_count=1).start()

async def connect(self):
    await asyncio.Event().wait()

real_login, Client.login, Client.connect = Client.login, login, connect
bot.main()
"""


def start(*arguments, **environment):
    return subprocess.Popen(
        [sys.executable, *arguments],
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def read_until(process, pattern):
    output = ""
    for line in process.stdout:
        output += line
        if re.search(pattern, line):
            return output
    pytest.fail(output)


def test_run_logs_its_database_and_invite_and_stops_cleanly_on_sigterm(tmp_path):
    with start("-c", ON_SIMCORD, DISCORD_TOKEN="secret-token") as process:
        output = read_until(process, "Invite the bot")
        process.send_signal(signal.SIGTERM)
        output += process.stdout.read()
    folder = tmp_path / "data" / "slowplay"
    assert process.returncode == 0
    assert str(folder / "slowplay.sqlite3") in output
    assert f"permissions={PERMISSIONS.value}" in output
    assert "Stopped cleanly" in output
    assert "secret-token" not in output
    assert not list(folder.glob("*-wal")), "the database was closed"


def test_the_demo_serves_a_page_and_leaves_the_real_database_alone(tmp_path):
    real = tmp_path / "real.sqlite3"
    with start(
        str(ROOT / "bot.py"), "demo", "--no-browser", SLOWPLAY_DATABASE=str(real)
    ) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\S+", read_until(process, "http://"))[0]
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as page:
                assert b"Viewing as" in page.read()
        finally:
            process.send_signal(signal.SIGTERM)
        assert "Traceback" not in process.stdout.read()
    assert process.returncode == 0
    assert not real.exists()


def test_the_version_is_the_changelogs_newest(slowplay, capsys):
    with pytest.raises(SystemExit):
        slowplay("--version")
    newest = re.search(r"^## (.*)", (ROOT / "CHANGELOG.md").read_text(encoding="utf-8"), re.M)[1]
    assert capsys.readouterr().out.split() == ["slowplay", newest]
