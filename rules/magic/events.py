"""What happens in the realm, and how it is told."""

from typing import NamedTuple

from rules.engine import Event, Seat, listed, who
from rules.magic.components import (
    DUEL_MARGIN,
    PRICE,
    Components,
    Item,
    Mission,
    Monster,
    Path,
    Place,
    Spell,
    Ware,
)


class Power(NamedTuple):
    """A die, and whatever adds to it."""

    die: int
    aids: tuple[Ware, ...]
    bonuses: tuple[int, ...]
    """What each of the aids adds."""

    @classmethod
    def of(cls, die: int, aids: tuple[Ware, ...], components: Components) -> "Power":
        return cls(die, aids, tuple(map(components.bonuses.__getitem__, aids)) if aids else ())

    @property
    def total(self) -> int:
        return self.die + sum(self.bonuses)

    def __str__(self) -> str:
        aids = "".join(f" + {n} {aid}" for aid, n in zip(self.aids, self.bonuses, strict=True))
        return f"{self.total} ({self.die}{aids})" if aids else str(self.die)


class AgesDrawn(Event, frozen=True):
    by_age: tuple[Seat, ...]

    def text(self) -> str:
        return f"From youngest to oldest, the wizards are {listed(map(who, self.by_age))}."


class SpellsSealed(Event, frozen=True):
    minor = True

    seat: Seat

    def text(self) -> str:
        return f"{who(self.seat)} chose two spells in secret."


class SpellsShown(Event, frozen=True):
    reveals = True
    hands_off = True

    seat: Seat
    spells: tuple[Spell, ...]

    def text(self) -> str:
        return f"{who(self.seat)} graduated in {listed(self.spells)}."


class MonstersShuffled(Event, frozen=True):
    minor = True

    def text(self) -> str:
        return "The monster deck ran out, so the slain were shuffled into a new one."


class MonstersAppeared(Event, frozen=True):
    monsters: tuple[tuple[Place, Monster], ...]

    def text(self) -> str:
        arrivals = listed(f"{monster} at the {place}" for place, monster in self.monsters)
        return f"New {'monster' if len(self.monsters) == 1 else 'monsters'}: {arrivals}."


class MissionPosted(Event, frozen=True):
    mission: Mission
    needs_kill: bool

    def text(self) -> str:
        return f"New mission: {self.mission.text(self.needs_kill)}."


class WindsRolled(Event, frozen=True):
    round: int
    seat: Seat
    winds: tuple[int, ...]
    why: str

    def text(self) -> str:
        roll = f"{who(self.seat)}, {self.why}, rolled **{listed(self.winds)}**"
        return f"**Round {self.round}.** {roll}."


class StarterNamed(Event, frozen=True):
    seat: Seat
    starter: Seat

    def text(self) -> str:
        choice = "to start" if self.starter == self.seat else f"{who(self.starter)} to start"
        return f"{who(self.seat)} chose {choice}."


class TurnMissed(Event, frozen=True):
    seat: Seat

    def text(self) -> str:
        return f"{who(self.seat)} missed a turn, dazed from a lost duel."


class CharmSpent(Event, frozen=True):
    seat: Seat

    def text(self) -> str:
        return f"{who(self.seat)} used up a {Item.CHARM} instead of missing a turn."


class Rested(Event, frozen=True):
    seat: Seat
    place: Place
    facing: Monster | None

    def text(self) -> str:
        facing = f", facing the {self.facing.name}" if self.facing else ""
        return f"{who(self.seat)} cast no spell and stayed at the {self.place}{facing}."


class Teleported(Event, frozen=True):
    seat: Seat
    power: Power
    path: Path
    crossed: tuple[Place, ...]
    """The Encounters on the way, which tell one road from another."""
    met: Monster | None

    def text(self) -> str:
        road = f" by the {listed(self.crossed)}" if self.crossed else ""
        trip = f"from the {self.path[0]}{road} to the {self.path[-1]}"
        return f"{who(self.seat)} teleported {trip} with a {self.power}{_meeting(self.met)}."


class Enchanted(Event, frozen=True):
    seat: Seat
    spell: Spell
    power: Power

    def text(self) -> str:
        return f"{who(self.seat)} cast {self.spell} with a {self.power}."


class GaleUncorked(Event, frozen=True):
    seat: Seat

    def text(self) -> str:
        return f"{who(self.seat)} uncorked a {Item.GALE}."


class MonsterHit(Event, frozen=True):
    seat: Seat
    school: Spell
    power: Power
    monster: Monster
    slain: bool

    def text(self) -> str:
        deed = f"{'slew' if self.slain else 'wounded'} the {self.monster.name}"
        spell = f"{self.school} {self.power} against {self.monster.defence(self.school)}"
        return f"{who(self.seat)} {deed}: {spell}."


class Stepped(Event, frozen=True):
    seat: Seat
    place: Place
    met: Monster | None

    def text(self) -> str:
        return f"{who(self.seat)} stepped to the {self.place}{_meeting(self.met)}."


class CargoTaken(Event, frozen=True):
    seat: Seat
    mission: Mission

    def text(self) -> str:
        cargo = f"the {self.mission.cargo}, bound for the {self.mission.destination}"
        return f"{who(self.seat)} picked up {cargo}."


class MissionCompleted(Event, frozen=True):
    seat: Seat
    mission: Mission

    def text(self) -> str:
        origin, destination, cargo, gold = self.mission
        deed = f"delivered the {cargo}" if destination else f"won the hunt at the {origin}"
        return f"{who(self.seat)} {deed}: **{gold} gold**."


class CargoDiscarded(Event, frozen=True):
    seats: tuple[Seat, ...]
    mission: Mission

    def text(self) -> str:
        return (
            f"{listed(map(who, self.seats))} came too late, and discarded the {self.mission.cargo}."
        )


class LastRound(Event, frozen=True):
    def text(self) -> str:
        return "That mission cannot be replaced, so **this round is the last**."


class Bought(Event, frozen=True):
    seat: Seat
    ware: Ware

    def text(self) -> str:
        deed = "learned" if isinstance(self.ware, Spell) else "bought the"
        return f"{who(self.seat)} {deed} {self.ware} for {PRICE} gold."


class Duelled(Event, frozen=True):
    challenger: Seat
    defender: Seat
    attack: Power
    defence: Power
    loser: Seat | None
    penalty: str

    def text(self) -> str:
        duel = f"{who(self.challenger)} challenged {who(self.defender)} to a duel"
        result = (
            f"Neither won by {DUEL_MARGIN}, so nothing came of it"
            if self.loser is None
            else f"{who(self.loser)} lost, {self.penalty}"
        )
        return f"{duel}: {self.attack} against {self.defence}. {result}."


class Robbed(Event, frozen=True):
    winner: Seat
    loser: Seat
    loot: str

    def text(self) -> str:
        return f"{who(self.winner)} took {self.loot} from {who(self.loser)}."


def _meeting(monster: Monster | None) -> str:
    return f" and met the {monster.name}" if monster else ""
