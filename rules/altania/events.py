"""What happens in the city, and how it is told."""

from typing import NamedTuple

from rules.altania.components import BASE_HITS, EFFECTS, Card, Mecha, Weight
from rules.altania.state import Landing, Plan, Stance, Volley
from rules.altania.unit_words import (
    dice_rolled,
    percent,
    side_name,
    unit_name,
    volley_result,
    whose,
)
from rules.altania.units import Side, Unit
from rules.engine import Event, Seat, Square, count, listed, sentence_case, who


class CityBuilt(Event, frozen=True):
    homes: tuple[Square, ...]

    def text(self) -> str:
        homes = listed(f"{who(seat)} on {home}" for seat, home in enumerate(self.homes))
        return f"The city was laid out at random, with Home Bases for {homes}."


class RoundBegan(Event, frozen=True):
    minor = True

    number: int

    def text(self) -> str:
        return f"Round {self.number} began."


class Mined(Event, frozen=True):
    seat: Seat
    mined: int
    total: int

    def text(self) -> str:
        return f"{who(self.seat)} mined {self.mined} Kr and has {self.total}."


class Repaired(Event, frozen=True):
    seat: Seat
    repairs: tuple[tuple[Square | None, int], ...]
    """Where each unit stood, or None for the base itself, and how much it mended."""

    def text(self) -> str:
        repairs = listed(
            f"{amount} damage on {square or 'the Home Base'}" for square, amount in self.repairs
        )
        return f"{who(self.seat)} repaired {repairs}."


class Moved(Event, frozen=True):
    unit: Unit
    to: Square

    def text(self) -> str:
        return f"{sentence_case(unit_name(self.unit))} moved from {self.unit.square} to {self.to}."


class Joined(Event, frozen=True):
    unit: Unit

    def text(self) -> str:
        unit = self.unit
        return f"{who(unit.side)} formed a Super-Mecha of {len(unit.mechas)} on {unit.square}."


class MechaBought(Event, frozen=True):
    seat: Seat
    mecha: Mecha

    def text(self) -> str:
        article = "an" if self.mecha.name[0] in "AEIOU" else "a"
        return f"{who(self.seat)} bought {article} {self.mecha.name} for {self.mecha.price} Kr."


class MechaTurnedUp(Event, frozen=True):
    minor = True

    mecha: Mecha

    def text(self) -> str:
        return f"The next card in that pile is the {self.mecha.name}."


class PileEmptied(Event, frozen=True):
    weight: Weight
    empty_piles: int

    def text(self) -> str:
        return f"A {self.weight} pile ran out, making **{count(self.empty_piles, 'empty pile')}**."


class CardBought(Event, frozen=True):
    seat: Seat

    def text(self) -> str:
        return f"{who(self.seat)} bought a development card."


class CardDrawn(Event, frozen=True):
    seat: Seat
    card: Card

    def audience(self) -> Seat:
        return self.seat

    def text(self) -> str:
        return f"You drew **{self.card}**: {EFFECTS[self.card]}."


class CardPlayed(Event, frozen=True):
    seat: Seat
    card: Card

    def text(self) -> str:
        return f"{who(self.seat)} played **{self.card}**: {EFFECTS[self.card]}."


class Deflected(CardPlayed, frozen=True):
    """Outside the log it is told with its round."""

    minor = True


class TurnEnded(Event, frozen=True):
    seat: Seat
    kr: int

    def text(self) -> str:
        return f"{who(self.seat)} ended the turn with {self.kr} Kr."


class BattleBegan(Event, frozen=True):
    attacker: Unit
    defender: Side
    garrison: Unit | None
    at_base: bool
    chances: tuple[float, float]
    """Of a hit, for the attacker and the defender, before either plays a card."""

    def text(self) -> str:
        targets = ["Home Base"] if self.at_base else []
        if self.garrison:
            targets.append(self.garrison.name)
        ours, theirs = map(percent, self.chances)
        return (
            f"**Battle on {self.attacker.square}:** {unit_name(self.attacker)} "
            f"attacked {whose(self.defender)} {listed(targets)}, "
            f"with {ours} to hit against {theirs}."
        )


class PlanMade(Event, frozen=True):
    seat: Seat
    square: Square
    plan: Plan

    def audience(self) -> Seat:
        return self.seat

    def text(self) -> str:
        refuge = self.plan.refuge or "a square toward home"
        stance = {
            Stance.NEVER: "stand and fight",
            Stance.DANGER: f"retreat to {refuge} once a loss is one hit away",
            Stance.ALWAYS: f"retreat to {refuge} as soon as you may",
        }[self.plan.stance]
        cards = f", with {listed(self.plan.cards)}" if self.plan.cards else ""
        return f"Your plan for {self.square}: {stance}{cards}."


class Fired(Event, frozen=True):
    minor = True

    round: int
    volley: Volley

    def text(self) -> str:
        volley = self.volley
        if not any(volley.attack):
            return f"In round {self.round} {side_name(volley.side)} had no weapon to fire."
        return (
            f"In round {self.round} {side_name(volley.side)} fired {dice_rolled(volley)}: "
            f"{volley.total} against health {volley.health}, a {'hit' if volley.hits else 'miss'}."
        )


class RoundFought(Event, frozen=True):
    """A round's totals and what they did, where the log also has a line for each step."""

    round: int
    volleys: tuple[Volley, ...]

    def text(self) -> str:
        volleys = "; ".join(
            f"{side_name(volley.side)} {volley.total} against health {volley.health}, "
            f"{volley_result(volley)}"
            for volley in self.volleys
        )
        return f"Round {self.round}: {volleys}."


class StandTested(Event, frozen=True):
    """Standing or leaving shows the defender's secret plan, so no preview may pass it."""

    minor = True
    reveals = True

    seat: Seat

    def audience(self) -> Seat:
        return self.seat

    def text(self) -> str:
        return "The attacker stayed, so you stand or retreat."


class FoughtOn(Event, frozen=True):
    """Going on unasked shows the attacker's secret resolve, so no preview may pass it."""

    minor = True
    reveals = True

    seat: Seat

    def audience(self) -> Seat:
        return self.seat

    def text(self) -> str:
        return "You fought on, as you had chosen to."


class UnitDamaged(Event, frozen=True):
    minor = True

    unit: Unit

    def text(self) -> str:
        return f"{sentence_case(unit_name(self.unit))} now has {self.unit.damage} damage."


class MechaDestroyed(Event, frozen=True):
    minor = True

    side: Side
    mecha: Mecha

    def text(self) -> str:
        return f"{sentence_case(whose(self.side))} {self.mecha.name} was destroyed."


class BaseDamaged(Event, frozen=True):
    minor = True

    seat: Seat
    damage: int

    def text(self) -> str:
        return f"{who(self.seat)}'s Home Base now has {self.damage} damage of {BASE_HITS}."


class Retreated(Event, frozen=True):
    unit: Unit
    to: Square

    def text(self) -> str:
        return f"{sentence_case(unit_name(self.unit))} retreated to {self.to}."


class BattleStalled(Event, frozen=True):
    rounds: int

    def text(self) -> str:
        return f"With no result in {self.rounds} rounds, the attack had to be called off."


class Toll(NamedTuple):
    """What a battle cost one side."""

    side: Side
    hits: int
    lost: tuple[Mecha, ...]

    def __str__(self) -> str:
        hits = count(self.hits, "hit") if self.hits else "no hits"
        lost = f" and lost {listed(mecha.name for mecha in self.lost)}" if self.lost else ""
        return f"{side_name(self.side)} took {hits}{lost}"


class BattleEnded(Event, frozen=True):
    square: Square
    rounds: int
    winner: Toll
    loser: Toll

    def text(self) -> str:
        return (
            f"{sentence_case(side_name(self.winner.side))} won {self.square} "
            f"in {count(self.rounds, 'round')}: {self.winner}; {self.loser}."
        )


class BountyPaid(Event, frozen=True):
    seat: Seat
    kr: int

    def text(self) -> str:
        return f"{who(self.seat)} collected {self.kr} Kr in Bounty."


class Eliminated(Event, frozen=True):
    seat: Seat
    commands: bool

    def text(self) -> str:
        fall = f"{who(self.seat)}'s **Home Base was destroyed**, and all their mechas with it."
        return f"{fall} {who(self.seat)} now commands the aliens." if self.commands else fall


class AliensLanded(Event, frozen=True):
    cause: Landing
    commander: Seat | None

    def text(self) -> str:
        cause = {
            Landing.EMPTY_PILES: "Two piles have run out",
            Landing.LONE_SURVIVOR: "Only one faction is left",
            Landing.ROUND_LIMIT: "The last round of peace is over",
        }[self.cause]
        led = "" if self.commander is None else f" {who(self.commander)} commands them."
        return f"{cause}, and **the aliens landed** on every Home Base and in the centre.{led}"


class AliensDealt(Event, frozen=True):
    minor = True

    unit: Unit

    def text(self) -> str:
        names = listed(mecha.name for mecha in self.unit.mechas)
        return f"The aliens on {self.unit.square} are {names}."
