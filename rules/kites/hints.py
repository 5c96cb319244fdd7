"""What speaks for a choice, in a sentence. Each uses only what its seat can see."""

from collections.abc import Sequence

from rules.engine import Seat, count, rival, who
from rules.kites.components import DRAGON_TOKENS, Card, Direction, Hex
from rules.kites.movement import Flight, Manoeuvre, without
from rules.kites.state import View, flight_of, tokens_aloft, wins_by_plunder


def for_card(view: View, seat: Seat, manoeuvre: Manoeuvre) -> str:
    flight, hand = flight_of(view, seat).after(manoeuvre), without(view.hand, manoeuvre.card)
    if prize := _prize(view, seat, flight.endings(hand), flight.endings(())):
        return prize
    highest = max(flight.endings(hand), key=lambda end: end.height)
    if highest.height > flight.start.height:
        return f"With it this move can climb as high as {highest}, toward the apex."
    if manoeuvre.card.windy:
        return "It gains no height, but it rolls the wind and makes room for a better card."
    return "It gains no height, but it makes room in your hand for a better card."


def for_steps(view: View, seat: Seat, target: Hex) -> str:
    flight = flight_of(view, seat).after_bonus(target)
    return _prize(view, seat, flight.endings(view.hand), [target]) or _progress(view, flight)


def for_stopping(view: View, seat: Seat) -> str:
    end = flight_of(view, seat).end
    return _prize(view, seat, [end], [end]) or "Stopping keeps your other cards for later turns."


def for_walking(view: View, seat: Seat, place: int) -> str:
    direction, bonus = view.components.track[place]
    held = sum(direction in card.directions for card in view.hand)
    steps = count(bonus, "extra step")
    if held:
        return f"There each card flown {direction.words} earns {steps}, and you hold {held}."
    end = "left" if place < view.handlers[seat] else "right"
    last = view.components.track[0 if end == "left" else -1]
    return (
        f"It is a step toward the track's {end} end, where each {last.direction} "
        f"earns {count(last.bonus, 'extra step')}."
        if 0 < place < len(view.components.track) - 1
        else f"There each {direction} that you draw later will earn {steps}."
    )


def for_fight_card(view: View, seat: Seat, card: Card | None) -> str:
    strength = card.value if card else 0
    if not view.hand_sizes[rival(seat)] and strength:
        return f"{who(rival(seat))} has no card, so this scores {count(strength, 'point')}."
    if all(strength >= each.value for each in view.hand):
        return "It is your strongest card, and the higher card scores the difference."
    return "It keeps your stronger cards for flying, though it is likelier to lose the fight."


def _prize(view: View, seat: Seat, ends: Sequence[Hex], soon: Sequence[Hex]) -> str:
    """The best thing that the move can still end on. `soon` are ends that need no further card."""
    other, flight = rival(seat), flight_of(view, seat)
    if flight.retreat:
        if wins_by_plunder(view, other):
            return f"But it gives {who(other)} a third token, and the game."
        ends = [end for end in ends if view.scores[other] + flight.award_at(end) < view.target]
    if view.components.apex in ends:
        return "This move can end on the apex, which wins the game."
    tokens = [token for token in tokens_aloft(view) if token in ends]
    if tokens and (gain := _token_gain(view, flight)):
        token = min(tokens, key=lambda each: each not in soon)
        return f"This move can take the dragon token on {token}, {gain}."
    if not flight.retreat and view.kites[other] in (ends if view.plunder else soon):
        cards = count(view.hand_sizes[other], "card")
        loot = ", for a token" if view.plunder else ""
        return f"This move can attack {who(other)}, who has {cards}{loot}."
    return ""


def _token_gain(view: View, flight: Flight) -> str:
    """Empty if a token is of no more use, or the attacker may plunder it first."""
    own, rivals = view.tokens[flight.seat], view.tokens[rival(flight.seat)]
    if view.plunder and flight.retreat:
        return ""
    if len(own) == DRAGON_TOKENS - 1:
        return "your third, which wins the game"
    if view.plunder or not rivals:
        return "and all three would win"
    return "" if own else f"so that {who(rival(flight.seat))} can never have all three"


def _progress(view: View, flight: Flight) -> str:
    to_go = count(flight.end.distance(view.components.apex), "hex", "hexes")
    told = f"From {flight.end} it is {to_go} to the apex"
    if (tokens := tokens_aloft(view)) and not view.tokens[rival(flight.seat)]:
        told += f", and {min(map(flight.end.distance, tokens))} to the nearest dragon token"
    return f"{told}."


def why_not_flown(view: View, seat: Seat, typed: Sequence[str]) -> str:
    """If the words name a number that cannot be played."""
    flyable = {each.card.value for each in flight_of(view, seat).manoeuvres(view.hand)}
    for direction in Direction:
        if str(direction.value) in typed and direction.value not in flyable:
            if all(card.value != direction.value for card in view.hand):
                return f"You hold no {direction.value}."
            return f"The wind or the edge of the sky bars a {direction.value} from here."
    return ""
