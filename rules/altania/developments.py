"""Playing development cards.

Permanent cards and Patch may be played at any pause in Movement or Purchase. The others are
offered by the decision that they bear on.
"""

from msgspec import Struct

from rules.altania import events
from rules.altania.city import units_at, units_of
from rules.altania.components import EFFECTS, PATCH_REPAIR, PERMANENT, Card
from rules.altania.mining_and_repair import mend, mend_base
from rules.altania.state import State
from rules.engine import Dealer, Label, Seat, Square, sentence_case

GROUP = "Play a card"


class Patch(Struct, frozen=True):
    square: Square | None
    """Where the damaged unit stands, or None for the Home Base itself."""


Play = Card | Patch


def plays(state: State, seat: Seat) -> list[Play]:
    hand = state.hands[seat]
    found: list[Play] = [
        card for card in PERMANENT if card in hand and card not in state.upgrades[seat]
    ]
    if Card.PATCH in hand:
        damaged = sorted({unit.square for unit in units_of(state, seat) if unit.damage})
        if state.bases[seat]:
            found.append(Patch(None))
        found += [Patch(square) for square in damaged]
    return found


def might_play(state: State, seat: Seat) -> bool:
    """Whether to pause for the mover's cards. Only the hand's size is public, so only it counts."""
    return bool(state.hands[seat]) and not state.turn.hand_offered


def label(play: Play) -> Label:
    if isinstance(play, Patch):
        target = f"the unit on {play.square}" if play.square else "the Home Base"
        return Label(f"Patch {target}", sentence_case(EFFECTS[Card.PATCH]), GROUP)
    if play in PERMANENT:
        return Label(f"Reveal {play}", f"From now on, {EFFECTS[play]}", GROUP)
    return Label(f"Play {play}", sentence_case(EFFECTS[play]))


def make(state: State, seat: Seat, play: Play, dealer: Dealer) -> None:
    if isinstance(play, Card):
        spend(state, seat, play, dealer)
        return
    spend(state, seat, Card.PATCH, dealer)
    if play.square:
        worst = max(units_at(state, seat, play.square), key=lambda unit: unit.damage)
        amount = mend(state, worst, PATCH_REPAIR)
    else:
        amount = mend_base(state, seat, PATCH_REPAIR)
    dealer.announce(events.Repaired(seat, ((play.square, amount),)))


def spend(state: State, seat: Seat, card: Card, dealer: Dealer) -> None:
    if card in PERMANENT:
        state.hands[seat].remove(card)
        state.upgrades[seat] += (card,)
    else:
        discard(state, seat, card)
    dealer.announce(events.CardPlayed(seat, card))


def discard(state: State, seat: Seat, card: Card) -> None:
    state.hands[seat].remove(card)
    state.discards.append(card)
