import io
import itertools
import math

import pytest
from PIL import Image, ImageChops

from render.kit import (
    Box,
    Canvas,
    Pen,
    Sketch,
    SquareGrid,
    die,
    png,
    seat_marker,
    star,
    symmetric,
    wrap,
)
from rules.engine.squares import Square


def test_seat_markers_differ_in_outline_so_colour_is_never_needed():
    outlines = [seat_marker(seat).getchannel("A") for seat in range(8)]
    for one, other in itertools.combinations(outlines, 2):
        assert sum(ImageChops.difference(one, other).histogram()[128:]) > 50


def test_die_faces_differ():
    assert len({die(face).tobytes() for face in range(1, 7)}) == 6


def test_a1_is_at_the_bottom_left():
    assert SquareGrid(Box(0, 0, 80, 80), 8).centre(Square.named("a1")) == (5, 75)


def test_text_wraps_and_tiny_type_is_refused():
    assert wrap("one two three", 140, 28) == ["one two", "three"]
    with pytest.raises(ValueError, match="phone"):
        Canvas(Sketch(9, 9).sprite()).text((0, 0), "small print", 12)


def test_a_symmetric_outline_goes_down_the_right_and_up_the_left():
    assert symmetric([(1, 0), (2, 5)]) == [(1, 0), (2, 5), (-2, 5), (-1, 0)]


def test_a_star_points_up_and_alternates_tips_and_dips():
    outline = star((0, 0), 10, 4, 0.5)
    assert outline[0] == pytest.approx((0, -10))
    assert [math.hypot(*point) for point in outline] == pytest.approx([10, 5] * 4)


def test_a_pen_for_a_part_is_moved_scaled_and_flipped_with_the_whole():
    right, left = Pen(Sketch(9, 9), (100, 100), 2).both_sides()
    assert right.at(10, 5, 3).point(1, 1) == (126, 116)
    assert left.at(10, 5, 3).point(1, 1) == (74, 116)


def test_clipping_keeps_what_lies_outside_the_outline_in_every_tile():
    sketch = Sketch(600, 200, "#ff0000")
    with sketch.clipped(Box(100, -9, 400, 190).corners) as inside:
        inside.rectangle(inside.box, "#0000ff")
    sprite = sketch.sprite().convert("RGB")
    assert {sprite.getpixel(at) for at in ((99, 9), (401, 9), (599, 9), (200, 199))} == {
        (255, 0, 0)
    }
    assert {sprite.getpixel(at) for at in ((101, 9), (200, 9), (399, 185))} == {(0, 0, 255)}


@pytest.mark.parametrize(
    ("fill", "edge"), [("#f0e0c0", "#c02020"), ("#f0e0c070", None), (None, "#c02020")]
)
@pytest.mark.parametrize("height", [30, 120])
def test_a_panel_put_together_from_pieces_is_one_rounded_plate(fill, edge, height):
    pieced, whole = (Canvas(Sketch(300, 200, "#204060").sprite()) for _ in range(2))
    pieced.panel(Box(20, 40, 220, 40 + height), fill, edge)
    plate = Sketch(200, height)
    plate.rectangle(plate.box, fill, edge, 5, radius=min(16, height // 3))
    whole.place(plate.sprite(), (120, 40 + height / 2))
    one, other = (Image.open(io.BytesIO(each.png())).convert("RGB") for each in (pieced, whole))
    assert max(most for _, most in ImageChops.difference(one, other).getextrema()) < 40


def test_a_png_is_sound_and_holds_every_pixel():
    picture = Image.radial_gradient("L").resize((101, 37)).convert("RGB").quantize(40)
    Image.open(io.BytesIO(png.encoded(picture))).verify()
    assert Image.open(io.BytesIO(png.encoded(picture))).convert("RGB") == picture.convert("RGB")
