"""A panel warns when public facts show that the game can end before the player's next turn."""

from random import Random

import pytest

from rules import GAMES
from rules.engine.chance import QuickChance
from rules.engine.match import Match

GAMES_PLAYED = 6
ALWAYS_NEAR_ITS_END = {"altania", "camp", "kites"}
"""In most of their turns one landing, one burst or one fight really can end the game."""


def warnings_in(game, seats, options, number):
    """For each seat, whether each of its turns came with a warning.

    Whoever ends the game is left out, since their confirmation says so.
    """
    rng = Random(number)
    match, mover = Match.start(game, seats, options, QuickChance(rng)), None
    turns = {seat: [] for seat in range(seats)}
    while waiting := match.waiting:
        seat, decision = next(iter(waiting.items()))
        view = match.view(seat)
        if not decision.interrupts:
            if seat != mover:
                turns[mover := seat].append(False)
            turns[seat][-1] |= bool(game.warning(view))
        match.play(decision, game.casual(view, match.offer(decision), rng))
    spared = {mover, *game.knocked_out(match.state)}
    return [own for seat, own in turns.items() if own and seat not in spared]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_last_turn_is_warned_of_and_most_others_are_not(game):
    seats = [*game.seats[:3]] * GAMES_PLAYED
    played = [
        turns
        for number in range(GAMES_PLAYED)
        for turns in warnings_in(
            game, seats[number], game.recommended if number % 2 else {}, number
        )
    ]
    assert played
    assert all(turns[-1] for turns in played)
    earlier = [warned for turns in played for warned in turns[:-1]]
    assert sum(earlier) <= len(earlier) / 2 or game.id in ALWAYS_NEAR_ITS_END
