"""What the contract suite must know about this game, written without its views."""

from collections import Counter

from rules.altania.combat_decisions import Engage
from rules.altania.components import Card, Weight
from rules.altania.state import Loss, Phase, Plan, Resolve, Stance, Step
from rules.altania.units import ALIENS


def check_pieces(state):
    """Every card is somewhere, once, and every stack is legal."""
    box = [
        *state.components.alien_deck,
        *(each for weight in Weight for each in state.components.mecha_deck(weight, state.seats)),
    ]
    mechas = state.scrap + state.alien_deck + [pile.top for pile in state.piles if pile.top]
    mechas += [mecha for deck in state.decks.values() for mecha in deck]
    mechas += [mecha for unit in state.units.values() for mecha in unit.mechas]
    assert Counter(mechas) == Counter(box)
    for weight, deck in state.decks.items():
        assert len(deck) == sum(max(p.size - 1, 0) for p in state.piles if p.weight is weight)

    cards = state.development_deck + state.discards + state.lost_cards
    cards += [card for held in state.hands + state.upgrades for card in held]
    assert Counter(cards) == Counter(state.components.development_deck)

    stacked = Counter()
    for unit in state.units.values():
        assert 0 <= unit.damage <= len(unit.mechas) > 0
        assert unit.side == ALIENS or unit.side in state.bases
        stacked[unit.side, unit.square] += len(unit.mechas)
    for (side, _), size in stacked.items():
        assert size <= 5 + (side != ALIENS and Card.SUPER_DUPER in state.upgrades[side])
    if state.turn.phase is Phase.PURCHASE:
        assert len({square for _, square in stacked}) == len(stacked)
    assert min(state.kr) >= 0


def scramble(state, seat, rng):
    """Change all that the seat, or with None a spectator, must not know."""
    piles = [hand for each, hand in enumerate(state.hands) if each != seat]
    piles += [state.development_deck, state.lost_cards]
    pool = [card for pile in piles for card in pile]
    rng.shuffle(pool)
    for pile in piles:
        pile[:] = [pool.pop() for _ in pile]
    for deck in (state.alien_deck, *state.decks.values()):
        rng.shuffle(deck)
    # An attacker who is asked whether to fight on is seen to have no resolve left to hide.
    asked = state.battle and state.battle.step is Step.ATTACKER_MAY_RETREAT
    spent = asked and state.battle.struck is None
    if not spent and (not state.battle or state.battle.attacker != seat):
        state.resolve = rng.choice([each for each in Resolve if each is not state.resolve])
    if state.plan and state.battle.defender != seat:
        cards = () if state.plan.cards else (Card.DEFLECTOR,)
        state.plan = Plan(rng.choice(list(Stance)), rng.choice(list(Loss)), cards)


def is_sealed(state, decision):
    """How long an attacker means to fight is secret, but playing Overcharge is not."""
    return isinstance(decision, Engage) and Card.OVERCHARGE not in decision.choices(state)
