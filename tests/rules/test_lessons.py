"""Every lesson, played on the engine; and every key, held to its pictures."""

from pathlib import Path

import pytest

import render
from console.contract.teaching import tried, ways
from console.contract.walk import asked, sample
from rules import GAMES
from rules.engine import seat_letter
from rules.engine.attempts import Attempt, Verdict
from rules.engine.words import fill_seats
from tests.rules.lessons import in_words, screens
from tests.rules.probing import walk

TAUGHT = {game.id: game for game in GAMES.values() if game.lesson}
pytestmark = pytest.mark.parametrize("game", TAUGHT.values(), ids=TAUGHT)


def numbered(game):
    return enumerate(game.lesson.steps)


def test_it_is_short_mostly_moves_and_ends_with_no_help_and_a_win(game):
    steps = game.lesson.steps
    assert 8 <= len(steps) <= 15
    assert sum(bool(each.answers) for each in steps) > len(steps) / 2
    assert all(each.answers and not each.mark for each in steps[-2:])
    assert all(bool(each.answers) == bool(each.task) == bool(each.then) for each in steps)
    right = [keys for _, keys, verdict in ways(game, len(steps) - 1) if verdict is Verdict.RIGHT]
    assert right
    assert all(tried(game, len(steps) - 1, keys).won for keys in right)


def test_what_it_says_and_shows_has_not_changed(game, request):
    """After a deliberate change, run pytest with --rewrite, and check that all is still true."""
    told = []
    for number, _ in numbered(game):
        board = fill_seats(game.describe(Attempt(game, number).draft.view), seat_letter)
        told += [*map(in_words, screens(game, number).values()), f"The board was:\n{board}"]
    stored = Path(__file__).with_name(game.id) / "lesson.txt"
    if request.config.getoption("--rewrite"):
        stored.write_text("\n\n".join(told) + "\n", encoding="utf-8")
    assert "\n\n".join(told) + "\n" == stored.read_text(encoding="utf-8")


def test_the_key_has_every_symbol_that_is_drawn_and_no_other(game):
    matches = [Attempt(game, number).match for number, _ in numbered(game)]
    for number, seats in enumerate((game.seats[0], game.seats[-1], game.seats[0])):
        trial = walk(game, seats, number)
        matches += trial.at(sample(trial.positions, spaced=8))
    drawn = set()
    for match in matches:
        draft = match.draft(next(iter(asked(match)), 0))
        noted = render.board_canvas(game, draft.view, draft.offer).noted
        drawn |= {name.partition(":")[0] for name, _ in noted}
    assert drawn == set(game.key)
