"""Who stands where, and where a blob can go."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from rules.blobs.components import BOARD_SIZE, Blob, Form
from rules.engine import Seat, Square, all_squares, neighbours

Route = tuple[Square, ...]
"""The squares that a blob passes over, from its first to its last."""

SQUARES = all_squares(BOARD_SIZE)
NEIGHBOURS = neighbours(SQUARES)


def blobs_of(seat: Seat, blobs: Sequence[Blob]) -> list[Blob]:
    return [blob for blob in blobs if blob.seat == seat]


def partner_of(blobite: Blob, blobs: Sequence[Blob]) -> Blob:
    one, other = blobs_of(blobite.seat, blobs)
    return other if one == blobite else one


def enemies_of(seat: Seat, blobs: Sequence[Blob]) -> dict[Square, Blob]:
    return {blob.square: blob for blob in blobs if blob.seat != seat}


def free_neighbours(square: Square, taken: Sequence[Square]) -> list[Square]:
    return [neighbour for neighbour in NEIGHBOURS[square] if neighbour not in taken]


def can_push(blob: Blob, enemy: Blob) -> bool:
    return blob.form is Form.SLUG and enemy.form is Form.BLOBITE


def routes(blob: Blob, steps: int, blobs: Sequence[Blob]) -> Mapping[Square, Route]:
    """Every square within the blob's reach, its own included, with a shortest way there.

    A route may end on an enemy that the blob can push, but never passes through one.
    """
    return _routes(blob, steps, tuple(blobs))


@lru_cache(maxsize=64)
def _routes(blob: Blob, steps: int, blobs: tuple[Blob, ...]) -> Mapping[Square, Route]:
    enemies = enemies_of(blob.seat, blobs)
    walls = [square for square, enemy in enemies.items() if not can_push(blob, enemy)]
    found: dict[Square, Route] = {blob.square: (blob.square,)}
    for _ in range(steps):
        for square, route in list(found.items()):
            if square not in enemies:
                for neighbour in free_neighbours(square, walls):
                    found.setdefault(neighbour, (*route, neighbour))
    return found
