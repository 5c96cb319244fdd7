import re
from pathlib import Path

import render
from render.kit import Sketch, cached_background
from render.kit.caching import Store


def squares_in(store):
    drawn = []

    @store.cached
    def square(colour):
        drawn.append(colour)
        return Sketch(50, 50, colour).sprite()

    return square, drawn


def test_the_store_forgets_the_longest_unused_sprite():
    store = Store(25_000)
    square, drawn = squares_in(store)
    for colour in ("red", "green", "red", "blue", "red", "green"):
        square(colour)
        assert store.weight <= 25_000
    assert drawn == ["red", "green", "blue", "green"]


def test_a_sprite_too_large_to_keep_is_still_drawn():
    store = Store(100)
    square, _ = squares_in(store)
    assert square("red").size == (50, 50)
    assert store.weight == 0


def test_a_background_that_was_pushed_out_is_unpacked_and_not_drawn_again():
    drawn = []

    @cached_background
    def background(colour):
        drawn.append(colour)
        return Sketch(1, 1, colour).sprite().resize((1080, 1080))

    colours = ["red", "green", "blue", "white"]
    first, *_ = (background(colour) for colour in colours)
    again = background("red")
    assert again is not first
    assert again.tobytes() == first.tobytes()
    assert drawn == colours


def test_no_sprite_is_cached_outside_the_stores():
    for file in Path(render.__file__).parent.rglob("*.py"):
        assert not re.search(
            r"@(cache|lru_cache.*)\ndef \w+\([^)]*\) -> Sprite", file.read_text()
        ), file
