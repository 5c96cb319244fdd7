import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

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
        assert store.sprites.currsize <= 25_000
    assert drawn == ["red", "green", "blue", "green"]


def test_a_sprite_too_large_to_keep_is_still_drawn():
    store = Store(100)
    square, _ = squares_in(store)
    assert square("red").size == (50, 50)
    assert store.sprites.currsize == 0


def test_a_background_is_drawn_once_and_kept_at_a_byte_a_pixel():
    drawn = []

    @cached_background
    def background(colour):
        drawn.append(colour)
        return Sketch(4, 4, colour).sprite()

    first, again = background("#336699"), background("#336699")
    assert (drawn, again is first, first.mode) == (["#336699"], True, "P")
    assert first.convert("RGB").getpixel((0, 0)) == (0x33, 0x66, 0x99)


def test_no_sprite_is_cached_outside_the_stores():
    for file in Path(render.__file__).parent.rglob("*.py"):
        assert not re.search(
            r"@(cache|lru_cache.*)\ndef \w+\([^)]*\) -> Sprite", file.read_text()
        ), file


@pytest.mark.parametrize("keep", [cached_background, Store(25_000).cached])
def test_threads_that_miss_together_draw_once(keep):
    drawn = []

    @keep
    def slow(colour):
        drawn.append(colour)
        time.sleep(0.05)
        return Sketch(4, 4, colour).sprite()

    with ThreadPoolExecutor(4) as threads:
        assert len(set(map(id, list(threads.map(slow, ["red"] * 4))))) == 1
    assert drawn == ["red"]
