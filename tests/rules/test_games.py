"""What every registered game must have besides its rules: a page and a stored playthrough."""

from pathlib import Path

import pytest

from cogs.screens import lobby as lobby_screen
from cogs.screens import manual
from hosting.actions import lobby
from hosting.model.changes import Change
from hosting.model.players import Player
from hosting.model.seats import Holder
from hosting.model.table_parts import Venue
from rules import GAMES
from rules.engine import seat_letter
from rules.engine.simulation import play_out
from rules.engine.words import fill_seats
from tests.cogs.limits import check_limits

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


def test_the_rules_page_credits_the_designer_and_reads_well_in_discord(game):
    page = game.folder.joinpath("README.md").read_text(encoding="utf-8")
    assert page.startswith(f"# {game.title}\n")
    assert game.designer in page
    assert "\n|" not in page, "Discord shows no tables"
    first = manual.rules(game)
    assert first.picture.draw().startswith(b"\x89PNG")
    for number in range(20):
        check_limits(manual.rules(game, number))


def test_the_lobby_fits_discord(game):
    table = lobby.new_table(game, Venue(1, 2, 2), Holder("*" * 32, Player(3)), "_" * 60)
    if table.lobby.capacity > 2:
        lobby.set_computers(Change(table, actor=3), 1)
    check_limits(lobby_screen.lobby(table))
    check_limits(manual.overview(1))
