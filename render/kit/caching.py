"""Stores that every game shares, with limits in bytes, so that memory stays flat.

A limit on each function's number of sprites would not do: a sprite weighs anything from a
few bytes to five megabytes, and the games that nobody is playing would keep their share.
"""

import ctypes
import platform
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from threading import Lock, RLock
from typing import ParamSpec

from render.kit.sketch import Sprite, in_256_colours

_SPRITES = 36_000_000
"""Bytes: about what a post and a panel of all ten games need together."""
_BOOKKEEPING = 1000
"""Bytes that a sprite costs beyond its pixels."""
_VARIANTS = 12
"""Of one background: more than any game has heights or seat counts."""
_M_ARENA_MAX = -8
"""From malloc.h."""

Arguments = ParamSpec("Arguments")


def _share_one_heap() -> None:
    """glibc gives each thread its own heap, and each keeps tens of megabytes of spent pictures."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


_share_one_heap()


class Store:
    """Forgets the sprites that have gone longest unused. Threads may share it."""

    def __init__(self, budget: int) -> None:
        self.weight = 0
        self._budget = budget
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._lock = Lock()

    def cached(self, draw: Callable[Arguments, Sprite]) -> Callable[Arguments, Sprite]:
        @wraps(draw)
        def recall(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Sprite:
            key = draw, args, *kwargs.items()
            with self._lock:
                if (known := self._sprites.get(key)) is not None:
                    self._sprites.move_to_end(key)
                    return known
            sprite = draw(*args, **kwargs)
            self._keep(key, sprite)
            return sprite

        return recall

    def _keep(self, key: Hashable, sprite: Sprite) -> None:
        with self._lock:
            if key not in self._sprites:
                self._sprites[key] = sprite
                self.weight += _weight(sprite)
            while self.weight > self._budget:
                self.weight -= _weight(self._sprites.popitem(last=False)[1])


def _weight(sprite: Sprite) -> int:
    return sprite.width * sprite.height * 4 + _BOOKKEEPING


cached = Store(_SPRITES).cached
"""Decorates any function that draws a sprite from hashable arguments."""

_easel = RLock()
"""A background takes over 40 MB while it is being sketched, so they take turns."""


def cached_background(draw: Callable[Arguments, Sprite]) -> Callable[Arguments, Sprite]:
    """A background is slow to draw, so it is kept for good, in 256 colours at a byte a pixel."""

    def indexed(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Sprite:
        with _easel:
            return in_256_colours(draw(*args, **kwargs).convert("RGB"))

    kept: Callable[..., Sprite] = lru_cache(_VARIANTS)(indexed)
    return kept
