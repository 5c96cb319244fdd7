"""The casual computer player: it tries every whole move, and races by the shorter route.

Worth is measured in hexes of progress.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise, permutations
from random import Random
from statistics import fmean
from typing import NamedTuple

from rules.engine import Offer, Seat, rival
from rules.kites.components import CARDS_IN_A_MOVE, DRAGON, Card, Hex
from rules.kites.fight import Lay
from rules.kites.movement import Flight, Manoeuvre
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


class _Race(NamedTuple):
    """All that a move's worth depends on besides the move."""

    apex: Hex
    aloft: tuple[Hex, ...]
    own_tokens: int
    rivals_tokens: int
    rival_to_go: float
    rivals_score: int
    target: int


def casual(view: View, offer: Offer, rng: Random) -> Choice:
    seat, other = offer.decision.seat, rival(offer.decision.seat)
    race = _Race(
        apex=view.components.apex,
        aloft=tuple(tokens_aloft(view)),
        own_tokens=len(view.tokens[seat]),
        rivals_tokens=len(view.tokens[other]),
        rival_to_go=_to_go(view.kites[other], view.components.apex, None),
        rivals_score=view.scores[other],
        target=view.target,
    )
    flight = flight_of(view, seat)

    def worth(choice: Choice) -> float:
        match choice:
            case Manoeuvre():
                return _best_ending(race, flight.after(choice), _without(view.hand, choice.card))
            case Hex():
                return _best_ending(race, flight.after_bonus(choice), view.hand)
            case None:
                return _stopping(race, flight)
            case Draw(number):
                return NEW_CARD * number
            case Walk(place):
                return _walking(view, view.handlers[seat], place)
            case Lay():
                return _laying(view, seat, choice)

    choices: Sequence[Choice] = offer.choices
    return max(choices, key=lambda choice: worth(choice) + rng.random() * WHIM)


def _best_ending(race: _Race, flight: Flight, hand: Sequence[Card]) -> float:
    if flight.bonus:
        targets = flight.bonus_targets(hand)
        return max(_best_ending(race, flight.after_bonus(target), hand) for target in targets)
    if len(flight.cards) == CARDS_IN_A_MOVE:
        return _stopping(race, flight)
    endings = [_best_ending(race, flight.after(each), ()) for each in flight.manoeuvres(hand)]
    return max([*endings, _stopping(race, flight)] if flight.may_stop else endings)


def _stopping(race: _Race, flight: Flight) -> float:
    """What the move gains if it ends here."""
    worth = -sum(CARD_WORTH[card.value] for card in flight.cards)
    if flight.retreat:
        worth -= _points(flight.award, race.rivals_score, race.target)
        if race.rivals_score + flight.award >= race.target:
            return worth
    end, collecting = flight.end, not race.rivals_tokens
    left = tuple(token for token in race.aloft if token != end)
    to_go = _to_go(end, race.apex, left if collecting else None)
    if to_go == 0:
        return WIN
    worth += _to_go(flight.start, race.apex, race.aloft if collecting else None) - to_go
    if left != race.aloft and not race.own_tokens:
        worth += SPOILING * race.rivals_tokens
    if any(card.windy for card in flight.cards):
        leads = to_go <= race.rival_to_go
        worth += (_ANY_WIND - WIND_WORTH[flight.wind]) * (1 if leads else WIND_WHEN_BEHIND)
    return worth


@cache
def _to_go(kite: Hex, apex: Hex, tokens: tuple[Hex, ...] | None) -> float:
    """Hexes to the apex, or round the tokens if that route is open and shorter."""
    if tokens is None:
        return kite.distance(apex)
    tours = (
        sum(start.distance(end) + TOKEN_STOP for start, end in pairwise((kite, *tour)))
        for tour in permutations(tokens)
    )
    return min(kite.distance(apex), *tours)


def _walking(view: View, start: int, end: int) -> float:
    """Only ever outward, so that a handler cannot pace to and fro to put off a bad move."""
    middle = view.components.track_start
    outward = abs(end - middle) - abs(start - middle)
    if outward <= 0 or _handler(view, end) < _handler(view, start):
        return -WIN / 2
    return TOWARD_THE_SIX * outward + _handler(view, end)


def _handler(view: View, place: int) -> float:
    direction, bonus = view.components.track[place]
    held = any(direction in card.directions for card in view.hand)
    return bonus * BONUS_STEP if held and direction != view.wind.opposite else 0


def _laying(view: View, seat: Seat, lay: Lay) -> float:
    """The average result against the unseen cards, less the card's worth for flying."""
    armed = view.hand_sizes[rival(seat)] > 0
    strengths = [card.value for card in unseen_cards(view)] if armed else [0]
    result = fmean(
        _points(lay.strength - strength, view.scores[seat], view.target)
        if lay.strength > strength
        else -_points(strength - lay.strength, view.scores[rival(seat)], view.target)
        for strength in strengths
    )
    return result - (CARD_WORTH[lay.card.value] if lay.card else 0)


def _points(points: int, score: int, target: int) -> float:
    return WIN if score + points >= target else FULL_SCORE * points / target


def _without(hand: Sequence[Card], card: Card) -> list[Card]:
    rest = list(hand)
    rest.remove(card)
    return rest
