"""What the contract suite must know about this game, written without its views."""

from collections import Counter

from rules.magic.components import SPELLBOOKS
from rules.magic.play import ChooseSpells


def check_pieces(state):
    """Every card is somewhere, once, and no gold comes from nowhere."""
    components = state.components
    monsters = [*state.monsters.values(), *state.monster_deck, *state.slain]
    assert Counter(monsters) == Counter(components.monsters)
    assert set(state.monsters) <= set(components.encounters)
    drawn = [*filter(None, state.missions), *state.completed]
    assert Counter(drawn + state.mission_box) == Counter(components.missions)
    assert len(drawn) + state.missions_to_come == 3 + 3 * len(state.wizards)

    paid = sum(mission.gold for mission in state.completed)
    bought = sum(wizard.spent for wizard in state.wizards)
    assert sum(wizard.gold for wizard in state.wizards) == len(state.wizards) + paid - bought
    items = Counter(item for wizard in state.wizards for item in wizard.items)
    assert max(items.values(), default=0) <= components.item_copies
    for wizard in state.wizards:
        held = [*wizard.spells, *wizard.items, *wizard.cargo]
        assert len(set(held)) == len(held)
        assert wizard.gold >= 0
        assert all(mission in state.missions for mission in wizard.cargo)
        if wizard.retreat:
            assert wizard.place in state.monsters
            assert wizard.retreat in components.neighbours[wizard.place]


def scramble(state, seat, rng):
    """Change all that the seat, or with None a spectator, must not know."""
    rng.shuffle(state.monster_deck)
    rng.shuffle(state.mission_box)
    for other, chosen in state.sealed.items():
        if other != seat:
            state.sealed[other] = rng.choice([pair for pair in SPELLBOOKS if pair != chosen])


def is_sealed(state, decision):
    """The last wizard's choice of spells is shown at once, with all the others."""
    return isinstance(decision, ChooseSpells) and len(state.sealed) < len(state.wizards) - 1
