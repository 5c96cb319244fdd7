import itertools

import pytest
from PIL import ImageChops

from render.kit import Box, Canvas, Sketch, SquareGrid, die, seat_marker, wrap
from rules.engine.squares import Square


def test_22_seat_markers_differ_in_outline_so_colour_is_never_needed():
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
