"""What each picture shows."""

import pytest

from render.altania import draw_board, draw_hand, draw_sheet
from render.altania.window import WHOLE_CITY, Window
from render.kit import BODY, Canvas
from rules.altania import GAME
from rules.altania.components import CITY, Card
from tests.rules.altania.positions import A, at, attack, begin, pick, put, table


@pytest.fixture
def lettered(monkeypatch):
    """Each line that is written on a canvas, with its size."""
    lines, write = {}, Canvas.text

    def record(canvas, at, text, size=BODY, *arguments, **keywords):
        lines[text] = min(size, lines.get(text, size))
        write(canvas, at, text, size, *arguments, **keywords)

    monkeypatch.setattr(Canvas, "text", record)
    return lines


def draw_question(match):
    draw_board(match.view(A), match.draft(A).offer)


def test_a_window_holds_all_that_it_is_asked_to():
    for one in CITY:
        for other in CITY:
            window = Window.around([one, other])
            assert window.shows(one)
            assert window.shows(other)
            assert sum(map(window.shows, CITY)) == window.size**2
    assert Window.around([at("a1"), at("g7")]) == WHOLE_CITY


def test_buying_shows_the_market_and_no_city(lettered):
    draw_question(table(kr=9))
    assert "You have 9 Kr" in lettered
    assert "a" not in lettered


def test_moving_shows_the_columns_in_reach(lettered):
    match = table()
    terrier = put(match, A, "a1", "Terrier")
    begin(match)
    pick(match, terrier)
    draw_question(match)
    assert [column for column in "abcdefg" if column in lettered] == list("abcd")


def test_no_picture_has_small_type(lettered):
    match = attack(["Wasp", "Hydra"], ["Terrier"], seats=8)
    match.state.hands[A] = list(Card)
    draw_question(match)
    draw_hand(match.view(A))
    for title in GAME.sheets(match.view(A)):
        draw_sheet(match.view(A), title)
    assert min(lettered.values()) >= BODY
