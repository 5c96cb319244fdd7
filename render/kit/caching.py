"""Stores that every game shares, with limits in bytes, so that memory stays flat.

A limit on each function's number of sprites would not do: a sprite weighs anything from a
few bytes to five megabytes, and the games that nobody is playing would keep their share.
"""

import ctypes
import platform
from collections.abc import Callable
from functools import partial
from threading import Condition, Lock, RLock
from typing import Any, ParamSpec

import cachetools
from cachetools.keys import hashkey

from render.kit.sketch import Sprite, in_256_colours

_SPRITES = 36_000_000
"""Bytes: about what a post and a panel of all ten games need together."""
_BOOKKEEPING = 1000
"""Bytes that a sprite costs beyond its pixels."""
_VARIANTS = 12
"""Of one background: more than any game has heights or seat counts."""
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
"""From malloc.h."""

Arguments = ParamSpec("Arguments")


def keep_the_heap_small() -> None:
    """For a process to call before it starts drawing in threads.

    glibc gives each thread its own heap, and each keeps tens of megabytes of spent pictures.
    One heap is enough for boards, and anything larger goes back to the system when it is freed.
    """
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_ARENA_MAX, 1)
        libc.mallopt(_M_MMAP_THRESHOLD, 5_000_000)
        libc.mallopt(_M_TRIM_THRESHOLD, 12_000_000)


class Store:
    """Forgets the sprites that have gone longest unused. Threads may share it."""

    def __init__(self, budget: int) -> None:
        self.sprites = cachetools.LRUCache[Any, Sprite](budget, getsizeof=_weight)
        self._being_drawn = Condition()

    def cached(self, draw: Callable[Arguments, Sprite]) -> Callable[Arguments, Sprite]:
        key = partial(hashkey, draw)
        return cachetools.cached(self.sprites, key, condition=self._being_drawn)(draw)


def _weight(sprite: Sprite) -> int:
    return sprite.width * sprite.height * (1 if sprite.mode == "L" else 4) + _BOOKKEEPING


cached = Store(_SPRITES).cached
"""Decorates any function that draws a sprite from hashable arguments."""

_sketching = RLock()
"""A background takes over 40 MB while it is being sketched, so they take turns."""


def cached_background(draw: Callable[Arguments, Sprite]) -> Callable[Arguments, Sprite]:
    """A background is slow to draw, so it is kept for good, in 256 colours at a byte a pixel."""

    kept = cachetools.cached(cachetools.LRUCache[Any, Sprite](_VARIANTS), lock=Lock())

    @kept
    def indexed(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Sprite:
        return in_256_colours(draw(*args, **kwargs).convert("RGB"))

    @kept
    def in_turn(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Sprite:
        with _sketching:  # whoever had the turn before may have drawn this very one
            return indexed(*args, **kwargs)

    return in_turn
