"""The computer players."""

from collections import Counter

from rules.engine.simulation import play_out, simulate
from rules.magic import GAME, events
from rules.magic.components import Item, Spell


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
