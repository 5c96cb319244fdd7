"""The casual computer player: it tries every whole move, and races by the shorter route.

Worth is measured in hexes of progress.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise, permutations
from random import Random
from statistics import fmean

from rules.engine import Offer, Seat, rival
from rules.kites.components import APEX, DRAGON, TRACK, TRACK_START, Card, Hex
from rules.kites.fighting import Lay
from rules.kites.flight import Flight, Manoeuvre
from rules.kites.play import Action, Draw, Walk
from rules.kites.state import View, flight_of, tokens_aloft, unseen_cards

Choice = Action | Lay | Hex | None

WIN = 100.0
CARD_WORTH = {DRAGON.value: 0.8, 1: -0.4, 2: -0.3, 3: -0.3, 4: 0.3, 5: 0.3, 6: 0.6}
"""By value. A card that dives only takes up room in the hand."""
NEW_CARD = 0.3
WIND_WORTH = {1: -1.2, 2: -0.2, 3: -0.2, 4: 0.2, 5: 0.2, 6: 1.2}
"""To the kite that has less far to go."""
WIND_WHEN_BEHIND = 0.5
BONUS_STEP = 0.3
TOWARD_THE_SIX = 0.6
"""For each space that the handler walks toward an end of the track."""
TOKEN_STOP = 0.5
"""The cost of having to end a move on a token."""
SPOILING = 1.5
"""For each of the rival's tokens that taking another makes useless."""
FULL_SCORE = 4.0
WHIM = 0.1

_ANY_WIND = fmean(WIND_WORTH.values())


def casual(view: View, offer: Offer, rng: Random) -> Choice:
    seat = offer.decision.seat
    choices: Sequence[Choice] = offer.choices
    return max(choices, key=lambda choice: _worth(view, seat, choice) + rng.random() * WHIM)


def _worth(view: View, seat: Seat, choice: Choice) -> float:
    flight = flight_of(view, seat)
    match choice:
        case Manoeuvre():
            return _best_ending(view, flight.after(choice), _without(view.hand, choice.card))
        case Hex():
            return _best_ending(view, flight.after_bonus(choice), view.hand)
        case None:
            return _stopping(view, flight)
        case Draw(number):
            return NEW_CARD * number
        case Walk(place):
            return _walking(view, view.handlers[seat], place)
        case Lay():
            return _laying(view, seat, choice)


def _best_ending(view: View, flight: Flight, hand: Sequence[Card]) -> float:
    if flight.bonus:
        targets = flight.bonus_targets(hand)
        return max(_best_ending(view, flight.after_bonus(target), hand) for target in targets)
    endings = [
        _best_ending(view, flight.after(manoeuvre), _without(hand, manoeuvre.card))
        for manoeuvre in flight.manoeuvres(hand)
    ]
    return max([*endings, _stopping(view, flight)] if flight.may_stop else endings)


def _stopping(view: View, flight: Flight) -> float:
    """What the move gains if it ends here."""
    seat, other = flight.seat, rival(flight.seat)
    worth = -sum(CARD_WORTH[card.value] for card in flight.cards)
    if flight.retreat:
        worth -= _points(view, other, flight.award)
        if view.scores[other] + flight.award >= view.target:
            return worth
    aloft = tuple(tokens_aloft(view))
    left = tuple(token for token in aloft if token != flight.end)
    collecting = not view.tokens[other]
    to_go = _to_go(flight.end, left if collecting else None)
    if to_go == 0:
        return WIN
    worth += _to_go(flight.start, aloft if collecting else None) - to_go
    if left != aloft and not view.tokens[seat]:
        worth += SPOILING * len(view.tokens[other])
    if any(card.windy for card in flight.cards):
        leads = to_go <= _to_go(view.kites[other], None)
        worth += (_ANY_WIND - WIND_WORTH[view.wind]) * (1 if leads else WIND_WHEN_BEHIND)
    return worth


@cache
def _to_go(kite: Hex, tokens: tuple[Hex, ...] | None) -> float:
    """Hexes to the apex, or round the tokens if that route is open and shorter."""
    if tokens is None:
        return kite.distance(APEX)
    tours = (
        sum(start.distance(end) + TOKEN_STOP for start, end in pairwise((kite, *tour)))
        for tour in permutations(tokens)
    )
    return min(kite.distance(APEX), *tours)


def _walking(view: View, start: int, end: int) -> float:
    """Only ever outward, so that a handler cannot pace to and fro to put off a bad move."""
    outward = abs(end - TRACK_START) - abs(start - TRACK_START)
    if outward <= 0 or _handler(view, end) < _handler(view, start):
        return -WIN / 2
    return TOWARD_THE_SIX * outward + _handler(view, end)


def _handler(view: View, place: int) -> float:
    direction, bonus = TRACK[place]
    held = any(direction in card.directions for card in view.hand)
    return bonus * BONUS_STEP if held and direction != view.wind.opposite else 0


def _laying(view: View, seat: Seat, lay: Lay) -> float:
    """The average result against the unseen cards, less the card's worth for flying."""
    armed = view.hand_sizes[rival(seat)] > 0
    strengths = [card.value for card in unseen_cards(view)] if armed else [0]
    result = fmean(
        _points(view, seat, lay.strength - strength)
        if lay.strength > strength
        else -_points(view, rival(seat), strength - lay.strength)
        for strength in strengths
    )
    return result - (CARD_WORTH[lay.card.value] if lay.card else 0)


def _points(view: View, seat: Seat, points: int) -> float:
    return WIN if view.scores[seat] + points >= view.target else FULL_SCORE * points / view.target


def _without(hand: Sequence[Card], card: Card) -> list[Card]:
    rest = list(hand)
    rest.remove(card)
    return rest
