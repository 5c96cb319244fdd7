"""The engine, the ten games, and the register of all that are installed."""

from rules.engine import AnyGame
from rules.engine.register import Register

THE_TEN = (
    *("altania", "ballo", "blobs", "camp", "duchies"),
    *("fruitflies", "kites", "leaves", "magic", "valley"),
)
"""Those of the decathlon and the weekly challenge, whatever else is installed."""

GAMES = Register(__path__)


def easiest_first() -> list[AnyGame]:
    return sorted(GAMES.values(), key=lambda game: game.difficulty)
