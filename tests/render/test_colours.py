"""Games' stored colours. If they no longer suit, run `python -m tools.choose_colours`."""

import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image, ImageChops, ImageColor

import render
from console.look import played
from render.kit import Canvas, palette
from render.kit.colours import stored_colours
from render.kit.sketch import in_256_colours
from rules import GAMES
from tools.choose_colours import TABLES, canvases

WITH_COLOURS = {name: game for name, game in GAMES.items() if stored_colours(name)}
PATCH, TOLERANCE = 12, 20
"""No patch of this many pixels square may be out by more than this, of 255, on average."""

each_game = pytest.mark.parametrize("game", WITH_COLOURS.values(), ids=WITH_COLOURS)


def opened(png):
    return Image.open(io.BytesIO(png))


@each_game
def test_boards_and_hands_are_in_the_stored_colours(game):
    view = played(game, game.seats[0], 5, seed=1).view(0)
    stored = stored_colours(game.id).getpalette()
    assert opened(render.board(game, view)).getpalette() == stored
    if game.secrets:
        assert opened(render.hand(game, view)).getpalette() == stored


@each_game
def test_seats_and_type_keep_their_exact_colours(game):
    for colour in (*palette.SEATS[: game.seats[-1]], palette.INK, palette.WHITE):
        png = Canvas(Image.new("RGB", (1, 1), colour)).png(stored_colours(game.id))
        assert opened(png).convert("RGB").getpixel((0, 0)) == ImageColor.getrgb(colour)


@each_game
def test_the_stored_colours_suit_a_table_that_they_were_not_chosen_from(game):
    for canvas in canvases(game, game.seats[-1], seed=TABLES, moments=4):
        shown = in_256_colours(canvas._image, stored_colours(game.id)).convert("RGB")
        errors = ImageChops.difference(canvas._image, shown).reduce(PATCH)
        worst = max(most for _, most in errors.getextrema())
        assert worst <= TOLERANCE, f"run python -m tools.choose_colours {game.id}"


def test_a_picture_does_not_depend_on_what_was_drawn_before_or_beside_it():
    game = GAMES["leaves"]
    views = [played(game, 4, 8 * seed, seed).view(seed % 4) for seed in range(8)]
    alone = []
    for view in views:
        stored_colours.cache_clear()
        alone.append(render.board(game, view))
    stored_colours.cache_clear()
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(lambda view: render.board(game, view), reversed(views)))
    assert together[::-1] == alone


def test_with_no_stored_colours_a_picture_chooses_its_own():
    png = Canvas(Image.new("RGB", (8, 8), "#12a456")).png(stored_colours("pig"))
    assert opened(png).convert("RGB").getpixel((0, 0)) == (0x12, 0xA4, 0x56)
