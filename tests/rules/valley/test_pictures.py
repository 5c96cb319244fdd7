"""What the stored pictures of a game in mid-play happen not to show."""

from msgspec.structs import replace

import render
from rules.valley import GAME
from tests.rules.helpers import play
from tests.rules.valley.positions import A, position, tomb


def test_a_set_that_was_played_lies_under_its_tomb():
    match = position(tomb("R2 B2 G2 R5"), tomb())
    play(match, A, match.waiting[A].choices(match.state)[-1])
    view = match.view(None)
    bare = replace(view, tombs=tuple(replace(each, haul=()) for each in view.tombs))
    assert render.board(GAME, view) != render.board(GAME, bare)
