"""The house rule by which an attack that scores also wins a token."""

from random import Random

import pytest

from rules.kites import GAME
from tests.rules.helpers import new_match, play
from tests.rules.kites.positions import STOP, at, attacked, fly, lay, position

ON = {"edition": 2, "plunder": "on"}


def fight(a="5", b="4 2", held=("", ""), **setting):
    match = attacked(a, b, on="f12", **ON | setting)
    match.state.tokens = [[at(name) for name in names.split()] for names in held]
    return match


def held(match):
    return tuple(" ".join(map(str, tokens)) for tokens in match.state.tokens)


def test_it_is_off_by_default_and_recommended():
    assert not new_match(GAME, 2).state.plunder
    assert new_match(GAME, 2, **GAME.recommended).state.plunder
    match = fight(held=("", "f4"), plunder="off")
    play(match, 1, lay("2"))
    assert held(match) == ("", "f4")


def test_a_won_attack_takes_a_token_from_the_defender():
    match = fight(held=("", "f4"))
    assert "A **plundered** a dragon token from B, and has 1 of 3." in play(match, 1, lay("2"))
    assert (held(match), match.state.scores) == (("f4", ""), [3, 0])


def test_from_a_defender_with_none_it_takes_the_highest_in_the_sky():
    match = fight()
    play(match, 1, lay("2"))
    assert held(match) == ("f8", "")


@pytest.mark.parametrize("attack", ["4", "1"], ids=["tie", "loss"])
def test_an_attack_that_does_not_score_moves_no_token(attack):
    match = fight(attack, held=("f6", "f4"))
    play(match, 1, lay("4"))
    assert held(match) == ("f6", "f4")


def test_a_retreat_costs_a_token_and_its_label_says_so():
    match = fight(b="6 2", held=("", "f4"))
    assert match.waiting[1].label(match.view(1), fly("6")).detail.endswith("2 points and a token")
    play(match, 1, fly("6"), STOP)
    assert held(match) == ("f4", "")


def test_a_third_token_wins_before_a_retreat_reaches_the_apex():
    match = attacked("5", "6 4", on="f16", **ON)
    match.state.tokens = [[at("f4"), at("f6")], []]
    play(match, 1, fly("6"), STOP)
    assert (match.outcome.ending, match.outcome.winners) == ("tokens", [0])


def test_an_order_to_retreat_stands_rather_than_give_up_the_third_token():
    match = fight(b="6 2", held=("f4 f6", "f8"))
    match.give_order(1, "defence", "retreat")
    assert (match.outcome, match.state.scores) == (None, [0, 1])


def test_the_computer_attacks_an_empty_hand_for_its_third_token():
    match = position("4 5 6", "", kites="f10 g11", wind=6, **ON)
    match.state.tokens = [[at("f4"), at("f6")], [at("f8")]]
    assert GAME.casual(match.view(0), match.draft(0).offer, Random(0)) == fly("4")
