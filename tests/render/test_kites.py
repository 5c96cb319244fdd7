import pytest
from PIL import Image, ImageDraw

from console.look import played
from render.kit import WIDTH, Canvas
from render.kites import board
from rules import GAMES


@pytest.mark.parametrize("moves", [0, 10, 30])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_string_runs_unbroken_from_its_handler_to_its_kite(seat, moves):
    view = played(GAMES["kites"], 2, moves, seed=1).view(None)
    canvas = Canvas(Image.new("RGB", (WIDTH, WIDTH)))
    board._draw_string(canvas, view, seat)
    string = canvas._image.convert("L").point(lambda shade: 255 if shade > 60 else 0)
    kite = tuple(map(round, board._kite_spot(view, seat)))
    assert string.getpixel(kite)
    x, y = board._handler_spot(view, seat)
    assert string.crop((x + 20, y - 20, x + 36, y - 8)).getbbox()
    ImageDraw.floodfill(string, kite, 0)
    assert string.getbbox() is None
