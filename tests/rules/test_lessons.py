"""Every lesson, played on the engine; and every key, held to its pictures."""

from pathlib import Path

import pytest

import render
from cogs.screens import lessons, phone
from rules import GAMES
from rules.engine import seat_letter
from rules.engine.attempts import Attempt, Verdict
from rules.engine.words import fill_seats
from tests.cogs.limits import check_limits
from tests.rules.lessons import in_words, screen, screens, tried, ways
from tests.rules.walk import asked, probes, sample, walk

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


def test_every_position_is_a_real_one_whose_picture_has_what_is_marked(game):
    for number, step in numbered(game):
        draft = (attempt := Attempt(game, number)).draft
        probes(game).check_pieces(attempt.match.state)
        canvas = render.board_canvas(game, draft.view, draft.offer if step.answers else None)
        assert [each for each in step.mark if not canvas.places(each)] == [], number


def test_every_screen_is_brief_and_fits_a_phone(game):
    for number, step in numbered(game):
        found = list(screens(game, number).values())
        every_way = list(ways(game, number)) if step.answers else []
        found += [screen(game, each) for each, *_ in every_way[:: len(every_way) // 6 + 1]]
        assert not step.answers or Verdict.RIGHT in [verdict for *_, verdict in every_way], number
        for message in found:
            check_limits(message)
            said = " ".join([message.content, *(card.text for card in message.cards)])
            assert lessons.words(said) <= lessons.MOST_WORDS, said
            assert phone.height(message) <= phone.SCREEN, said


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
        matches += sample(walk(game, seats, number).positions, spaced=8)
    drawn = set()
    for match in matches:
        draft = match.draft(next(iter(asked(match)), 0))
        noted = render.board_canvas(game, draft.view, draft.offer).noted
        drawn |= {name.partition(":")[0] for name, _ in noted}
    assert drawn == set(game.key)
    assert len("\n".join(game.key.values())) <= 3000
