"""Confirmations, and the position as text."""

from msgspec.structs import replace

from rules.blobs import GAME
from rules.blobs.components import Blob, Token
from rules.blobs.play import MoveBlobite
from rules.engine.squares import all_squares
from tests.rules.helpers import new_match

at = {str(square): square for square in all_squares(8)}
BLOBITE, PARTNER, ENEMY = Blob(0, at["c3"]), Blob(0, at["h8"]), Blob(1, at["h1"])


def garden(*flowers, blobs=(BLOBITE, PARTNER, ENEMY), **rest):
    view = new_match(GAME, 2).view(0)
    flowers, blobs = [at[name] for name in flowers], list(blobs)
    return replace(view, flowers=flowers, blobs=blobs, unmoved=blobs[:2], **rest)


def test_a_confirmation_names_the_blob_and_its_meal():
    moves = [MoveBlobite(0, BLOBITE).label(garden("c5"), at[name]).move for name in ("c5", "c3")]
    assert moves == ["Blobite c3 to c5, eating a flower", "Blobite stays on c3"]


def test_the_text_tells_of_a_new_flower_and_the_last_meal():
    told = GAME.describe(garden("a1", "c5", drawn=Token.FLOWER, last_meals=(at["d4"],)))
    assert "The flower on c5 has just grown." in told
    assert "Last eaten: d4." in told
