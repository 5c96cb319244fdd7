"""The board, the blobs and the hat."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from rules.engine import Seat, Square

BOARD_SIZE = 8
FLOWERS = 4
DECOYS = 2
BLOBITE_STEPS = 2
SLUG_STEPS = 3
ROUND_LIMIT = 300


class Form(StrEnum):
    BLOBITE = "blobite"
    SLUG = "slug"


class Blob(NamedTuple):
    """A piece on the board. A seat has either two blobites or one slug."""

    seat: Seat
    square: Square
    form: Form = Form.BLOBITE
    stunned: bool = False


class Token(StrEnum):
    FLOWER = "flower"
    DECOY = "decoy"


def hat(flowers_out: Sequence[Square]) -> list[Token]:
    """The hat always holds the decoys, and every flower that is not on the board."""
    return [Token.FLOWER] * (FLOWERS - len(flowers_out)) + [Token.DECOY] * DECOYS
