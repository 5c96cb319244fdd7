"""The casual computer player."""

from random import Random

from rules.altania import GAME
from rules.altania.components import Card, Tile, Weight
from rules.altania.purchase_decisions import Other
from rules.altania.shortcuts import Finish
from rules.engine.simulation import simulate
from tests.rules.altania.positions import (
    A,
    B,
    at,
    attack,
    begin,
    empty_piles,
    fight,
    pick,
    put,
    table,
)


def answer(match):
    return GAME.casual(match.view(A), match.offer(match.waiting[A]), Random(0))


def destination(match, unit):
    begin(match)
    pick(match, unit)
    choice = answer(match)
    return str(match.state.units[unit].square if isinstance(choice, Finish) else choice)


def with_a_factory_on_b2():
    match = table()
    match.state.tiles[at("b2")] = Tile.FACTORY
    return match


def test_a_stack_holds_its_factory_until_the_landing_is_near():
    for cards_left, square in ((5, "b2"), (1, "a1")):
        match = with_a_factory_on_b2()
        empty_piles(match, 0)
        match.state.piles[1] = match.state.piles[1]._replace(size=cards_left)
        assert destination(match, put(match, A, "b2", "Hydra", "Anvil", "Sunfire")) == square


def test_it_attacks_a_weaker_miner_but_not_a_stronger_one():
    for ours, theirs, attacks in (("Brawler", "Wasp", True), ("Wasp", "Brawler", False)):
        match = with_a_factory_on_b2()
        put(match, B, "b2", theirs)
        assert (destination(match, put(match, A, "a2", ours)) == "b2") == attacks


def test_it_buys_heavier_mechas_as_its_army_grows():
    def purchase(army, kr):
        match = table(kr=kr)
        for column in "bcdef"[:army]:
            put(match, A, f"{column}1", "Wasp")
        choice = answer(match)
        return choice if isinstance(choice, Other) else match.state.piles[choice].weight

    assert purchase(army=0, kr=20) is Weight.LIGHT
    assert purchase(army=3, kr=8) is Other.END
    assert purchase(army=3, kr=12) is Weight.MEDIUM
    assert purchase(army=5, kr=14) is Other.END
    assert purchase(army=5, kr=20) is Weight.HEAVY


def test_it_defends_itself_with_its_cards():
    hand = [Card.AMBUSH, Card.OVERCHARGE, Card.DEFLECTOR]
    match = attack(["Sure"], ["Wasp"], hand=hand, **GAME.computer_orders)
    fight(match)
    assert match.state.discards == hand


def test_it_beats_random_play():
    assert simulate(GAME, ["casual", "random"], 20, 1, {}).wins_by_player[0] >= 0.7
