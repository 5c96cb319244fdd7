"""What import-linter cannot hold."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import bot
from cogs.messages import addresses
from cogs.messages.addresses import Address
from cogs.support import clicks
from rules import GAMES
from rules.engine import nothing_hidden

ROOT = Path(bot.__file__).parent
SOURCE = [each for top in ("cogs", "console", "hosting") for each in (ROOT / top).rglob("*.py")]


def test_all_sql_is_in_storage():
    sql = re.compile(r"\b(SELECT|INSERT INTO|DELETE FROM|PRAGMA|UPDATE \w+ SET)\b|\.execute")
    with_sql = {each.parent.name for each in SOURCE if sql.search(each.read_text(encoding="utf-8"))}
    assert with_sql == {"storage"}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_has_the_same_files_for_the_same_jobs(game):
    homes = {"start": "setup", "decisions": "play", "outcome": "scoring", "casual": "computer"}
    homes |= {"describe": "words"}
    if (game.view, game.imagine) != (nothing_hidden, nothing_hidden):
        homes |= {"view": "state", "imagine": "state"}
    for job, file in homes.items():
        assert getattr(game, job).__module__ == f"rules.{game.id}.{file}"
    assert game.standing_orders.__module__ in (f"rules.{game.id}.orders", "rules.engine.game")
    drawn = vars(__import__(f"render.{game.id}", fromlist=["board"]))
    for function, file in {
        "draw_board": "board",
        "draw_hand": "hand",
        "draw_sheet": "sheets",
    }.items():
        assert function not in drawn or drawn[function].__module__ == f"render.{game.id}.{file}"
    for file in ("positions.py", "probes.py", "test_computer.py", "playthrough.txt"):
        assert (ROOT / "tests" / "rules" / game.id / file).exists()


def test_a_second_address_or_handler_with_one_verb_is_an_error():
    with pytest.raises(TypeError, match="two addresses"):
        type("Again", (Address,), {}, verb="join")

    class Cog:
        @clicks.on_click(addresses.Join)
        async def join(self, interaction, click): ...

    with pytest.raises(TypeError, match="two handlers"):
        clicks.handlers([Cog(), Cog()])


@pytest.mark.parametrize("written", ["nonsense:1", "join:x", "join:", "vote:1:maybe:yes"])
def test_a_malformed_address_is_not_read(written):
    assert Address.read(written) is None


def test_importing_leaves_the_allocator_alone():
    script = "import ctypes; ctypes.CDLL = None; import bot, render.kit"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0
