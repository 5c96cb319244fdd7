"""The casual computer player: it tries every whole move, and races by the shorter route.

It attacks on the way if it expects to win the fight. Worth is measured in hexes of progress.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise, permutations
from random import Random
from statistics import fmean

from rules.engine import Offer, Seat, rival
from rules.kites.components import CARDS_IN_A_MOVE, DRAGON, EDITIONS, Card, Direction, Hex
from rules.kites.fight import Lay
from rules.kites.movement import Manoeuvre, landings, without
from rules.kites.play import Action, Draw, Walk
from rules.kites.state import (
    View,
    can_plunder,
    flight_of,
    tokens_aloft,
    unseen_cards,
    wins_by_scoring,
)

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
LOOT = 1.5
"""For plundering a token, and as much again for each that is already held."""
FULL_SCORE = 4.0
USUAL_DEFENCE = 3.5
"""The strength that it expects of a rival who holds any card."""
WHIM = 0.1

_ANY_WIND = fmean(WIND_WORTH.values())


def casual(view: View, offer: Offer, rng: Random) -> Choice:
    seat = offer.decision.seat
    move = _Move(view, seat)
    flight = move.flight

    def worth(choice: Choice) -> float:
        match choice:
            case Manoeuvre():
                after = flight.after(choice)
                return move.best(tuple(after.reach), after.cards, without(view.hand, choice.card))
            case Hex():
                return move.best((choice,), flight.cards, view.hand)
            case None:
                return move.stopping((flight.end,), flight.cards, view.hand)
            case Draw(number):
                return NEW_CARD * number
            case Walk(place):
                return _walking(view, view.handlers[seat], place)
            case Lay():
                return _laying(view, seat, choice)

    choices: Sequence[Choice] = offer.choices
    return max(choices, key=lambda choice: worth(choice) + rng.random() * WHIM)


class _Move:
    """What one seat's move gains, by where it ends and the cards that it uses."""

    def __init__(self, view: View, seat: Seat) -> None:
        other, apex = rival(seat), view.components.apex
        self.flight = flight = flight_of(view, seat)
        self._view, self._rival = view, view.kites[other]
        aloft, own, rivals = tuple(tokens_aloft(view)), view.tokens[seat], view.tokens[other]
        self._to_go = _to_go(flight.start, apex, None if rivals else aloft)
        self._places = _places(view.edition, aloft, len(own), len(rivals))
        if flight.retreat:
            self._places = self._less_the_award(self._places)
        leads = self._to_go <= self._rival.distance(apex)
        self._new_wind = (_ANY_WIND - WIND_WORTH[flight.wind]) * (1 if leads else WIND_WHEN_BEHIND)

    def best(self, ends: tuple[Hex, ...], cards: tuple[Card, ...], hand: Sequence[Card]) -> float:
        """After these cards the kite can be on any of `ends`, and it may fly one more."""
        flight, best = self.flight, self.stopping(ends, cards, hand)
        if len(cards) < CARDS_IN_A_MOVE:
            for card in set(hand):
                if onward := landings(
                    flight.edition, ends, card.value, flight.wind, flight.handler
                ):
                    best = max(best, self.stopping(onward, (*cards, card), hand, also_spent=card))
        return best

    def stopping(
        self,
        ends: tuple[Hex, ...],
        cards: tuple[Card, ...],
        hand: Sequence[Card],
        also_spent: Card | None = None,
    ) -> float:
        places = self._places
        if self._rival in ends:
            fight = self._attacking(without(hand, also_spent) if also_spent else hand)
            worth = max(places[end] + fight if end == self._rival else places[end] for end in ends)
        else:
            worth = max(map(places.__getitem__, ends))
        first, last = cards[0], cards[-1]
        worth -= CARD_WORTH[first.value] + (CARD_WORTH[last.value] if len(cards) > 1 else 0)
        worth += self._to_go
        return worth + self._new_wind if first.windy or last.windy else worth

    def _attacking(self, hand: Sequence[Card]) -> float:
        view, seat = self._view, self.flight.seat
        strength = max(hand).value if hand else 0
        if not view.hand_sizes[rival(seat)]:
            return _scoring(view, seat, strength)
        loot = _loot(view, seat) * strength / (max(Direction) + 1)
        return loot + FULL_SCORE * (strength - USUAL_DEFENCE) / view.target

    def _less_the_award(self, places: Mapping[Hex, float]) -> dict[Hex, float]:
        flight, attacker = self.flight, rival(self.flight.seat)
        priced = {}
        for end, worth in places.items():
            price = _scoring(self._view, attacker, flight.award_at(end))
            priced[end] = -WIN if price == WIN else worth - price
        return priced | {flight.start: -math.inf}


@cache
def _places(edition: int, aloft: tuple[Hex, ...], own: int, rivals: int) -> Mapping[Hex, float]:
    """What it is worth to end on each hex, when the two kites hold so many tokens."""
    components = EDITIONS[edition]

    def worth(end: Hex) -> float:
        left = tuple(token for token in aloft if token != end)
        to_go = _to_go(end, components.apex, None if rivals else left)
        spoiling = SPOILING * rivals if left != aloft and not own else 0
        return spoiling - to_go if to_go else WIN

    return {end: worth(end) for end in components.sky}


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
    odds = _unseen_strengths(view) if armed else {0: 1}
    result = sum(
        number * _scoring(view, seat, lay.strength - strength)
        if lay.strength > strength
        else -number * _scoring(view, rival(seat), strength - lay.strength)
        for strength, number in odds.items()
    )
    return result / sum(odds.values()) - (CARD_WORTH[lay.card.value] if lay.card else 0)


@lru_cache(maxsize=1)
def _unseen_strengths(view: View) -> Mapping[int, int]:
    return Counter(card.value for card in unseen_cards(view))


def _scoring(view: View, seat: Seat, points: int) -> float:
    """What it is worth to score these points in a fight."""
    if not points:
        return 0
    if wins_by_scoring(view, seat, points):
        return WIN
    return FULL_SCORE * points / view.target + _loot(view, seat)


def _loot(view: View, seat: Seat) -> float:
    return LOOT * (1 + len(view.tokens[seat])) if can_plunder(view, seat) else 0
