import json
import os
import re
import signal
import sqlite3
import subprocess
import sys
import urllib.request
from contextlib import closing
from pathlib import Path

import pytest

import bot
from cogs.support.venues import PERMISSIONS
from console import settings
from tests.hosting.club import Club
from tests.hosting.old_records import PLAYED

ROOT = Path(bot.__file__).parent


def test_simulate_prints_one_repeatable_object(slowplay):
    line = "simulate Leaves --seats 2 --games 6 --seed 3 --players casual,Random --json"
    report = json.loads(slowplay(line))
    assert report == json.loads(slowplay(line)) != json.loads(slowplay(line.replace("3", "4")))
    assert (report["games"], report["endings"], report["choices_per_wait"]) == (
        6,
        {"empty bag": 6},
        1,
    )
    assert sum(report["wins_by_seat"]) == sum(report["wins_by_player"]) == pytest.approx(1)
    assert 20 < report["waits"] < 70


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--seats 7", "seats 2, 3, 4, 5 or 6, not 7"),
        ("--seats 3 --players casual,random", "2 players for 3 seats"),
        ("--players clever", "no player 'clever'"),
        ("--games 0", "at least 1"),
        ("--option a=b", "no option 'a=b'"),
    ],
)
def test_simulate_names_what_is_wrong(slowplay, arguments, complaint):
    with pytest.raises(SystemExit, match=complaint):
        slowplay(f"simulate leaves {arguments}")


def verified(slowplay, record):
    Path("record.json").write_text(json.dumps(record))
    return slowplay("verify record.json")


def test_verify_gives_the_result_of_the_moves_and_vouches_for_no_sentence(slowplay):
    honest, merit = PLAYED["magic"]["record"], PLAYED["magic"]["merit"]
    moves = [move | {"told": [*move["told"], "B won 99 gold."]} for move in honest["moves"]]
    printed = verified(slowplay, honest | {"moves": moves})
    assert printed == verified(slowplay, honest)
    assert "sentences were not checked" in printed
    assert f"1. {'ABCDEF'[merit.index(max(merit))]}: " in printed


def test_verify_names_no_winner_of_a_game_that_was_ended_early(slowplay):
    printed = verified(slowplay, PLAYED["altania, ended in a battle at PressOn"]["record"])
    assert "stop before the game's end" in printed
    assert "1. " not in printed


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


async def test_backup_copies_a_database_that_is_in_use(slowplay, tmp_path, monkeypatch):
    with pytest.raises(SystemExit, match="no database"):
        slowplay("backup")
    club = Club(tmp_path / "live.sqlite3")
    monkeypatch.setenv("SLOWPLAY_DATABASE", str(club.path))
    await club.open()
    try:
        table = await club.start("leaves", 2)
        for line in ("backup", "backup copy.db"):
            with closing(sqlite3.connect(slowplay(line).strip())) as copy:
                assert copy.execute("SELECT state FROM tables").fetchall() == [(table.state,)]
        with pytest.raises(SystemExit, match="already exists"):
            slowplay("backup copy.db")
    finally:
        await club.close()


def test_the_version_is_the_changelogs_newest(slowplay, capsys):
    with pytest.raises(SystemExit):
        slowplay("--version")
    newest = re.search(r"^## (.*)", (ROOT / "CHANGELOG.md").read_text(encoding="utf-8"), re.M)[1]
    assert capsys.readouterr().out.split() == ["slowplay", newest]


async def test_status_counts_tables_and_fails_for_a_bot_that_has_stopped(
    slowplay, tmp_path, monkeypatch, capsys
):
    club = Club(tmp_path / "live.sqlite3")
    monkeypatch.setenv("SLOWPLAY_DATABASE", str(club.path))
    await club.open()
    await club.start("leaves", 2)
    await club.close()
    with pytest.raises(SystemExit) as stopped:
        slowplay("status")
    printed = capsys.readouterr().out
    assert stopped.value.code == 1
    assert "0 lobby, 1 playing, 0 shelved, 0 over" in printed
    assert "\nThe bot is not running.\n" in printed
