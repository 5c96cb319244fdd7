"""Challenges, and what the winner steals."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import Literal

from rules.engine import ASK, Dealer, Decision, Label, Ordered, Picks, Seat, listed, who
from rules.magic import events
from rules.magic.choices import TurnChoice
from rules.magic.components import DUEL_MARGIN, Components, Item, Mission, Spell, Ware
from rules.magic.events import Power
from rules.magic.missions import complete, without
from rules.magic.orders import THEFT
from rules.magic.state import State, Victory, View, Wizard, has_turn_to_come

Loot = Literal["gold"] | Mission | Item


class Challenge(TurnChoice, frozen=True):
    rival: Seat

    def label(self, view: View) -> Label:
        seat = view.acting[1].seat
        win, lose = odds(view.wizards[seat], view.wizards[self.rival], view.components)
        deeds, fates = _stakes(view, seat, self.rival), _stakes(view, self.rival, seat)
        gain = f"{listed(deeds)} them" if deeds else "no gain"
        loss = f"be {listed(fates.values())}" if fates else "no loss"
        return Label(f"Duel {who(self.rival)}", f"Win {win:.0%}: {gain} · lose {lose:.0%}: {loss}")

    def apply(self, state: State, dealer: Dealer) -> None:
        wizard, turn = state.acting
        turn.challenged += (self.rival,)
        attack = Power.of(dealer.roll(6), duelling_aids(wizard), state.components)
        defence = Power.of(
            dealer.roll(6), duelling_aids(state.wizards[self.rival]), state.components
        )
        if attack.total - defence.total >= DUEL_MARGIN:
            state.victory = Victory(turn.seat, self.rival)
        elif defence.total - attack.total >= DUEL_MARGIN:
            state.victory = Victory(self.rival, turn.seat)
        loser = state.victory.loser if state.victory else None
        penalty = "" if loser is None else _penalty(state, loser)
        if loser is not None:
            state.wizards[loser].dazed = True
        dealer.announce(events.Duelled(turn.seat, self.rival, attack, defence, loser, penalty))


class Steal(Decision[State, View, Loot | None], frozen=True):
    loser: Seat

    prompt = "claim a prize for your duel"
    lesson = "The winner of a duel may take one thing from the loser: a gold, a cargo or an item."

    def question(self, view: View) -> str:
        return f"You won the duel. **What do you take from {who(self.loser)}?**"

    def choices(self, state: State) -> list[Loot | None]:
        return [*spoils(state.wizards[self.seat], state.wizards[self.loser]), None]

    def forced(self, state: State) -> bool:
        return self.choices(state) == [None]

    def label(self, view: View, choice: Loot | None) -> Label:
        text = f"Take {_named(choice)}"
        if isinstance(choice, Mission):
            here = choice.destination == view.wizards[self.seat].place
            when = "at once" if here else f"at the {choice.destination}"
            return Label(text, f"Pays {choice.gold} gold {when}")
        return Label(text, view.components.effects[choice] if isinstance(choice, Item) else "")

    def needs_confirming(self, view: View, choice: Loot | None) -> bool:
        """The challenger has just confirmed the duel. The defender has confirmed nothing."""
        return self.interrupts

    def apply(self, state: State, choice: Loot | None, dealer: Dealer) -> None:
        winner, loser = state.wizards[self.seat], state.wizards[self.loser]
        state.victory = None
        dealer.announce(events.Robbed(self.seat, self.loser, _named(choice)))
        match choice:
            case "gold":
                loser.gold -= 1
                winner.gold += 1
            case Item():
                loser.items = without(loser.items, choice)
                winner.items += (choice,)
            case Mission():
                loser.cargo = without(loser.cargo, choice)
                winner.cargo += (choice,)
                if choice.destination == winner.place:
                    complete(state, self.seat, choice, dealer)


class StealBack(Steal, frozen=True):
    """The defender won."""

    interrupts = True
    order = THEFT.id

    def by_order(
        self, view: View, choices: Sequence[Loot | None], orders: Picks
    ) -> Ordered[Loot | None] | None:
        order = orders[THEFT.id]
        if order == ASK:
            return None
        kind = {"gold": str, "cargo": Mission, "item": Item}[order]
        return Ordered(next((loot for loot in choices if type(loot) is kind), choices[0]))


def challenges(state: State) -> list[Challenge]:
    wizard, turn = state.acting
    if not turn.just_arrived:
        return []
    return [
        Challenge(seat)
        for seat, rival in enumerate(state.wizards)
        if rival.place == wizard.place and seat != turn.seat and seat not in turn.challenged
    ]


def spoils(winner: Wizard, loser: Wizard) -> list[Loot]:
    """Gold, then cargo from the richest down, then items. Nobody may hold two of a thing."""
    gold: list[Loot] = ["gold"] if loser.gold else []
    cargo = [mission for mission in loser.cargo if mission not in winner.cargo]
    cargo.sort(key=lambda mission: (mission.destination != winner.place, -mission.gold))
    return [*gold, *cargo, *(item for item in loser.items if item not in winner.items)]


def duelling_aids(wizard: Wizard) -> tuple[Ware, ...]:
    shield = (Spell.SHIELD,) if wizard.shielded else ()
    return (*shield, Item.STAFF) if Item.STAFF in wizard.items else shield


def odds(wizard: Wizard, rival: Wizard, components: Components) -> tuple[float, float]:
    """The wizard's chances of winning and of losing."""
    return _odds(components, duelling_aids(wizard), duelling_aids(rival))


@cache
def _odds(
    components: Components, own: tuple[Ware, ...], theirs: tuple[Ware, ...]
) -> tuple[float, float]:
    edge = components.bonus(own) - components.bonus(theirs)
    leads = [a - b + edge for a, b in product(range(1, 7), repeat=2)]
    wins = sum(lead >= DUEL_MARGIN for lead in leads)
    losses = sum(lead <= -DUEL_MARGIN for lead in leads)
    return wins / len(leads), losses / len(leads)


def _stakes(view: View, winner: Seat, loser: Seat) -> dict[str, str]:
    """What the winner could do to the loser, in the active and the passive."""
    stakes = {"rob": "robbed"} if spoils(view.wizards[winner], view.wizards[loser]) else {}
    if has_turn_to_come(view, loser) and not view.wizards[loser].dazed:
        stakes["daze"] = "dazed"
    return stakes


def _penalty(state: State, loser: Seat) -> str:
    wizard = state.wizards[loser]
    if not has_turn_to_come(state, loser):
        return "but has no turn left to miss"
    if wizard.dazed:
        return "but was already dazed"
    charm = f" or else the {Item.CHARM}" if Item.CHARM in wizard.items else ""
    return f"and forfeits a turn{charm}"


def _named(loot: Loot | None) -> str:
    if isinstance(loot, Mission):
        return f"the {loot.cargo}"
    return f"the {loot}" if isinstance(loot, Item) else "1 gold" if loot else "nothing"
