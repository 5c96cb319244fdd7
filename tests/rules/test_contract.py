"""Every game in `rules/` keeps the contract at every seat count, and explains its questions."""

import pytest

from console import contract
from console.contract.fitting import check_words
from console.contract.walk import asked, question
from rules import GAMES, THE_TEN
from tests.rules.probing import probes, walk

OWN = [game for game in GAMES.values() if not game.package]
TABLES = {f"{game.id}-{seats}": (game, seats) for game in OWN for seats in game.seats}


def test_none_is_left_out():
    assert (GAMES.left_out, set(THE_TEN) <= set(GAMES)) == ({}, True)


@pytest.mark.parametrize(("game", "seats"), TABLES.values(), ids=TABLES)
def test_it_keeps_the_contract(game, seats):
    assert list(contract.breaches(game, seats, probes=probes(game))) == []


@pytest.mark.parametrize("game_id", THE_TEN)
def test_every_question_explains_itself_to_a_newcomer(game_id):
    for seats in GAMES[game_id].seats[::2]:
        for match in walk(GAMES[game_id], seats).samples():
            decision = question(match, asked(match)[0]).decision
            assert 10 < len(decision.lesson) <= 200, decision.name
            check_words(decision.lesson)
