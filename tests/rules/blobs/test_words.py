"""Confirmations, hints and the position as text."""

from msgspec.structs import replace

from rules.blobs import GAME
from rules.blobs.components import Blob, Form, Token
from rules.blobs.play import MoveBlobite, PushBlobite, SplitSlug
from rules.engine.squares import all_squares
from tests.rules.helpers import new_match

at = {str(square): square for square in all_squares(8)}
BLOBITE, PARTNER, ENEMY = Blob(0, at["c3"]), Blob(0, at["h8"]), Blob(1, at["h1"])


def garden(*flowers, blobs=(BLOBITE, PARTNER, ENEMY), **rest):
    view = new_match(GAME, 2).view(0)
    flowers = tuple(at[name] for name in flowers)
    return replace(view, flowers=flowers, blobs=blobs, unmoved=blobs[:2], **rest)


def test_a_confirmation_names_the_blob_and_its_meal():
    moves = [MoveBlobite(0, BLOBITE).label(garden("c5"), at[name]).move for name in ("c5", "c3")]
    assert moves == ["Blobite c3 to c5, eating a flower", "Blobite stays on c3"]


def test_a_hint_names_the_flower_that_a_move_is_after():
    def hint(*flowers):
        return MoveBlobite(0, BLOBITE).reason(garden(*flowers), at["c5"])

    assert hint("c5") == "Ending the turn on c5 eats the flower there."
    assert hint("a1", "c7") == "From c5 it is one move to the flower on c7."
    assert hint("a1", "c8") == "It comes closer to the flower on c8: 3 steps away."
    assert "yet to grow" in hint("h8")


def test_a_hint_names_the_flower_that_only_a_slug_reaches():
    slug = Blob(0, at["c3"], Form.SLUG)
    assert "flower on c6" in SplitSlug(0, slug).reason(garden("c6", blobs=(slug, ENEMY)), False)


def test_a_hint_for_a_push_counts_the_steps_to_a_flower():
    assert "3 steps" in PushBlobite(0, ENEMY).reason(garden("h5", "a1"), at["h2"])


def test_the_text_tells_of_a_new_flower_and_the_last_meal():
    told = GAME.describe(garden("a1", "c5", drawn=Token.FLOWER, last_meals=(at["d4"],)))
    assert "The flower on c5 has just grown." in told
    assert "Last eaten: d4." in told
