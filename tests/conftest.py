import itertools
import sys
from random import Random

import pytest

from hosting.actions import dice
from hosting.scheduling import computer
from rules import GAMES
from tests import toy
from tests.console.packages import site  # noqa: F401  (a fixture)
from tests.hosting.club import Club


def pytest_addoption(parser):
    parser.addoption("--rewrite", action="store_true", help="store each game's playthrough anew")


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """Hosted tables and their computer players repeat from run to run."""
    seeds = itertools.count()
    monkeypatch.setattr(dice, "new_seed", lambda: Random(next(seeds)).randbytes(32))
    monkeypatch.setattr(computer, "Random", lambda seed=None: Random(seed or next(seeds)))


@pytest.fixture
def toy_game(monkeypatch):
    monkeypatch.setitem(GAMES, "toy", toy.GAME)
    monkeypatch.setitem(sys.modules, "render.toy", toy)
    return toy.GAME


@pytest.fixture
async def club(tmp_path):
    club = Club(tmp_path / "slowplay.sqlite3")
    await club.open()
    yield club
    await club.close()
