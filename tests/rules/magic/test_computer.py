"""The computer players."""

from collections import Counter
from random import Random

from rules.engine.simulation import play_out, simulate
from rules.magic import GAME, events
from rules.magic.components import Item, Place, Spell
from rules.magic.computer_values import Appraisal
from rules.magic.play import EndTurn
from rules.magic.prospects import prospects
from tests.rules.helpers import play
from tests.rules.magic.positions import SILK, A, B, C, change, go, turn_of_a


def test_the_computer_beats_random_play():
    report = simulate(GAME, ["casual", "random", "random"], 3, 1, {})
    assert report.wins_by_player[0] == 1


def uses(match):
    """How often each spell was cast, and each item took effect."""
    counted = Counter()
    for event in (event for move in match.moves for event in move.events):
        match event:
            case events.Teleported(power=power):
                counted.update(["Teleport", *power.aids])
            case (
                events.Enchanted(spell=spell, power=power)
                | events.MonsterHit(school=spell, power=power)
            ):
                counted.update([spell, *power.aids])
            case events.Duelled(attack=attack, defence=defence):
                counted.update(attack.aids + defence.aids)
            case events.CharmSpent():
                counted[Item.CHARM] += 1
    return counted


def test_the_computer_uses_every_spell_and_item():
    unused = {"Teleport", *Spell, *Item}
    for number in range(20):
        if unused:
            unused -= set(uses(play_out(GAME, ["casual"] * 5, {}, f"uses {number}").match))
    assert not unused


def test_a_turn_that_ends_where_it_began_is_worth_less_than_resting():
    """Otherwise the search can take a wasted Teleport for a way of staying put."""
    rested, wandered = (turn_of_a([1, 1, 6], Place.OASIS, missions=[SILK]) for _ in range(2))
    go(wandered, Place.DUNES)
    go(wandered, Place.OASIS)
    worth = [Appraisal(each.state, A).position(each.state) for each in (wandered, rested)]
    assert worth[0] < worth[1]
    for match in (rested, wandered):
        play(match, A, EndTurn())
    assert prospects(wandered.state, A) < prospects(rested.state, A)


def test_the_last_wizard_of_a_round_casts_no_shield_for_nothing():
    match = turn_of_a([4, 4, 4], gold=0, spells=(Spell.FIRE, Spell.SHIELD))
    match.state.queue = ()
    for rival in (B, C):
        change(match, rival, gold=0, dazed=True)
    assert GAME.casual(match.view(A), match.offer(match.waiting[A]), Random(0)) == EndTurn()
