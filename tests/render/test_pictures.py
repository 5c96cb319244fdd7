"""Each game's pictures, against small stored copies. After a change, --rewrite and look."""

import io
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from console.look import mid_game, pictures
from rules import GAMES

STORED_WIDTH = 135
TOLERANCE = 40
"""Of 255, in any colour of any pixel. Drawing differs a little from one machine to another."""


def small(png):
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    return picture.reduce(picture.width // STORED_WIDTH)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_pictures_of_a_game_in_mid_play_are_as_stored(game, request):
    drawn = [small(png) for _, png in pictures(mid_game(game, seed=1))]
    strip = Image.new("RGB", (STORED_WIDTH * len(drawn), STORED_WIDTH))
    for index, picture in enumerate(drawn):
        strip.paste(picture, (index * STORED_WIDTH, 0))
    path = Path(__file__).parents[1] / "rules" / game.id / "pictures.png"
    if request.config.getoption("--rewrite"):
        strip.save(path, optimize=True)
    stored = Image.open(path)
    assert strip.size == stored.size
    assert max(most for _, most in ImageChops.difference(strip, stored).getextrema()) <= TOLERANCE
