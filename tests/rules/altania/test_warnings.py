"""A panel says when, and why, the game can end before the player's next turn."""

from rules.altania import GAME
from rules.altania.components import ALIEN_TURN_LIMIT, ROUND_LIMIT, Card
from rules.altania.units import ALIENS
from tests.rules.altania.positions import A, B, begin, empty_piles, invaded, put, table


def warning(match):
    return GAME.warning(match.view(A))


def test_a_quiet_city_gives_no_warning():
    assert warning(table(kr=10)) == ""


def test_the_last_round_of_peace_is_warned_of():
    match = table()
    match.state.round = ROUND_LIMIT
    assert "after this round" in warning(match)


def test_a_landing_is_warned_of_once_the_players_can_pay_for_it():
    match = table()
    state = match.state
    empty_piles(match, 0)
    state.piles[5] = state.piles[5]._replace(size=1)
    assert warning(match) == ""
    state.kr[B] = state.piles[5].top.price - 3
    assert "1 more purchase" in warning(match)
    empty_piles(match, 5)
    assert "as this turn ends" in warning(match)


def test_a_base_within_reach_is_warned_of_if_its_fall_would_bring_the_aliens():
    for seats, warned in ((2, True), (3, False)):
        match = table(seats)
        put(match, B, "e1", "Wasp")
        assert warning(match) == ""
        match.state.hands[B] = [Card.PATCH]
        assert ("Home Base" in warning(match)) == warned


def test_after_the_landing_the_warning_names_each_ending():
    match = invaded()
    put(match, ALIENS, "d4", "Glare")
    begin(match)
    assert "last alien or the last Home Base" in warning(match)
    match.state.alien_turns = ALIEN_TURN_LIMIT - 1
    assert "one more alien turn" in warning(match)
