"""Remake docs/balance.md: each game's length, endings and seats, between casual computers."""

import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tqdm import tqdm

from rules import GAMES
from rules.engine.simulation import simulate

SEED = 2031
GAMES_EACH = 500
FEWER = {"camp": 200, "magic": 200}
"""Their games take far longer."""

HEADING = f"""\
# Length and balance

Casual computer players fill every seat, so these figures describe our computer as much as the \
games. No people have playtested them. A wait is one visit by one player, with the computer's \
standing orders. A shared win is split. Over 200 games a seat's share is uncertain by up to 7 \
points, and over 500 by up to 4.

`./uv run python -m bench.balance` writes this page. One row is \
`slowplay simulate GAME --seats N --games K --seed {SEED}`, \
with `--rules recommended` where it says so.
"""


def row(game_id, seats, recommended):
    game, games = GAMES[game_id], FEWER.get(game_id, GAMES_EACH)
    report = simulate(
        game, ["casual"] * seats, games, SEED, game.recommended if recommended else {}
    )
    cells = [
        f"{seats}, recommended" if recommended else seats,
        games,
        f"{report.waits:.0f}",
        " · ".join(f"{100 * share:.0f}" for share in report.wins_by_seat),
        ", ".join(f"{ending} {number / games:.0%}" for ending, number in report.endings.items()),
    ]
    return f"| {' | '.join(map(str, cells))} |"


if __name__ == "__main__":
    tables = [
        (game.id, seats, recommended)
        for game in GAMES.values()
        for recommended in ((False, True) if game.recommended else (False,))
        for seats in game.seats
        if seats <= 5 or seats == game.seats[-1]
    ]
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        rows = list(tqdm(pool.map(row, *zip(*tables, strict=True)), total=len(tables), unit="row"))
    page = [HEADING]
    for game in GAMES.values():
        page += [
            f"## {game.title}\n",
            "| Seats | Games | Waits | Wins by seat, % | Endings |",
            "|---|--:|--:|---|---|",
        ]
        page += [
            *(line for line, table in zip(rows, tables, strict=True) if table[0] == game.id),
            "",
        ]
    (Path(__file__).parents[1] / "docs" / "balance.md").write_text(
        "\n".join(page), encoding="utf-8"
    )
