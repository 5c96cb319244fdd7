"""The position in words."""

from collections.abc import Callable

from rules.duchies.components import PILLAGE_GOLD, SOLDIERS, WAR_FACES, Orders, Seats, Space
from rules.duchies.spreads import spelled
from rules.duchies.state import Phase, Reveal, View, needed, old_wars, revealed, roller
from rules.engine import Seat, count, listed, seat_letter, who

Namer = Callable[[Seat], str]


def status(view: View, seat: Seat) -> str:
    duchy = view.duchies[seat]
    parts = [f"{duchy.gold} gold"]
    if duchy.lands:
        parts.append(count(duchy.lands, "land"))
    if seat in view.submitted:
        parts.append("vote sealed" if view.phase is Phase.VOTE else "orders sealed")
    return ", ".join(parts)


def secrets(view: View) -> str:
    if view.plan:
        return _half_made(view, who)
    if view.sealed:
        return f"Orders: {orders_text(view.sealed)}"
    if view.ballot:
        return f"Votes: {ballot_text(view.ballot)}"
    if view.seat is None or view.seat not in view.awaited or view.phase is Phase.TIE:
        return ""
    if view.phase is Phase.VOTE:
        return f"Votes: {len(revealed(view).orders[view.seat].army)} to cast"
    return f"Orders: {SOLDIERS} soldiers to place"


def warning(view: View) -> str:
    if view.wars_seen != view.last_war - 1:
        return ""
    return f"This is the last round if the next war die shows {listed(WAR_FACES, 'or')}."


def caption(view: View) -> str:
    lines = _round(view)
    if view.reveal:
        lines.append(_army(view.reveal))
    lines += [f"{who(seat)}: {status(view, seat)}." for seat in range(view.seats)]
    return " ".join(lines)


def describe(view: View) -> str:
    """Victims and candidates go by letter, or eight long names would not fit one message."""
    lines = [" ".join(_round(view)), _spaces(view)]
    if view.reveal:
        lines.append(_army(view.reveal))
    for seat, duchy in enumerate(view.duchies):
        line = f"{who(seat)}: {status(view, seat)}."
        if view.reveal:
            orders = orders_text(view.reveal.orders[seat], seat_letter)
            line += f" Played {orders}, for {duchy.gold_gained:+} gold"
            line += f" and {duchy.lands_gained:+} land." if duchy.lands_gained else "."
        lines.append(line)
    if view.to_switch:
        lines.append(f"Yet to stay or switch: {', '.join(map(seat_letter, view.to_switch))}.")
    if view.plan:
        lines.append(_half_made(view, seat_letter))
    elif view.sealed:
        lines.append(f"Your secret orders: {orders_text(view.sealed, seat_letter)}.")
    if view.ballot:
        lines.append(f"Your secret votes: {ballot_text(view.ballot, seat_letter)}.")
    return "\n".join(lines)


def orders_text(orders: Orders, name: Namer = who) -> str:
    victims = spelled(orders.victims, lambda victim: f"from {name(victim)}")
    return spelled(orders.spaces) + (f" (stealing {victims})" if victims else "")


def ballot_text(ballot: Seats, name: Namer = who) -> str:
    return spelled(ballot, lambda candidate: f"for {name(candidate)}")


def war_outlook(view: View) -> str:
    if raging := old_wars(view):
        toll = "with no Guard you lose a land, or else 1 gold"
        if raging == 1:
            return f"War is raging: {toll}, unless the army ends it."
        return f"{raging} wars are raging: {toll}."
    return "The new war does no harm yet." if view.wars else "There is no war."


def verdict(reveal: Reveal) -> str:
    """What the army did, in a few words."""
    if len(reveal.army) < reveal.needed:
        return "too few to act"
    if reveal.action is None:
        return "tied"
    if reveal.action is not Space.CONQUER:
        return "pillaged" if reveal.action is Space.PILLAGE else "went to war"
    if reveal.conqueror is not None:
        return f"land to {seat_letter(reveal.conqueror)}"
    return "tied vote, no land" if reveal.votes else "voting on a land"


def _half_made(view: View, name: Namer) -> str:
    unsealed = f"Not sealed yet: {spelled(view.plan)}, with nobody named to rob"
    if view.sealed is None:
        return unsealed
    return f"Orders that stand: {orders_text(view.sealed, name)}\n{unsealed}"


def _round(view: View) -> list[str]:
    wars = f"Wars so far: {view.wars_seen} of {view.last_war}"
    if view.phase is Phase.OVER:
        return [f"The game is over. {wars}."]
    return [
        f"Round {view.round}, rolled by {who(roller(view))}.",
        f"Army die {view.dice.army}: the army needs {count(needed(view), 'soldier')}.",
        f"War die {view.dice.war}. {wars}, with {len(view.wars)} active.",
        war_outlook(view),
    ]


def _spaces(view: View) -> str:
    pot = PILLAGE_GOLD * needed(view)
    pillage = f"shares {pot} gold" if view.shared_loot else f"pays {PILLAGE_GOLD} a soldier"
    return (
        "Farm pays 1, Steal takes 1, and Guard stops war losses. In the army, "
        f"Pillage {pillage}, War ends a war, and Conquer wins one member a land."
    )


def _army(reveal: Reveal) -> str:
    size = f"{spelled(reveal.army) or 'empty'}, needing {reveal.needed}"
    return f"Round {reveal.round}'s army was {size}: {verdict(reveal)}."
