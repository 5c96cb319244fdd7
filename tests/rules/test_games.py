"""What every registered game must have besides its rules: a stored playthrough."""

from pathlib import Path

import pytest

from rules import GAMES
from rules.engine import seat_letter
from rules.engine.simulation import play_out
from rules.engine.words import fill_seats

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def test_the_stored_playthrough_has_not_changed(game, request):
    """After a deliberate change, run pytest with --rewrite and read the diff."""
    seats = min(3, game.seats[-1])
    match, outcome, *_ = play_out(game, ["casual"] * seats, {}, "playthrough")
    lines = []
    for move in match.moves:
        if decision := move.decision:
            how = " (automatic)" * move.automatic
            lines.append(f"{seat_letter(decision.seat)}: {decision.key(move.choice)}{how}")
        for event in move.events:
            reader = "" if event.audience() is None else f"[to {seat_letter(event.audience())}] "
            lines.append(f"    {reader}{event.text()}")
    lines += [outcome.summary, *outcome.breakdown, game.describe(match.view(None))]
    playthrough = fill_seats("\n".join(lines), seat_letter) + "\n"
    stored = Path(__file__).with_name(game.id) / "playthrough.txt"
    if request.config.getoption("--rewrite"):
        stored.write_text(playthrough, encoding="utf-8")
    assert playthrough == stored.read_text(encoding="utf-8")
