"""What happens in the fields, and how it is told."""

from rules.engine import Event, Seat, listed, who
from rules.fruitflies.components import ATTACK_WINS, CORNERS, Field, Fruit, Spaces, Wind
from rules.fruitflies.orchard import Target

_DORMANT = " It lies dormant for a turn."


class Sown(Event, frozen=True):
    seat: Seat
    side: str
    crops: tuple[tuple[Field, Fruit], ...]

    def text(self) -> str:
        crops = listed(f"{fruit}s in {field}" for field, fruit in self.crops)
        return f"{who(self.seat)} is {self.side}, with {crops}."


class CrowdedOut(Event, frozen=True):
    seat: Seat
    lost: Target

    def text(self) -> str:
        field, fruit, slot = self.lost
        lost = f"one {fruit} there" if slot is None else f"the {fruit} at its {CORNERS[slot]}"
        return f"{field} was too full to rotate, so {who(self.seat)} destroyed {lost}."


class WindRolled(Event, frozen=True):
    seat: Seat
    rotated: Field
    wind: Wind
    reached: Spaces
    foreseen: bool

    def text(self) -> str:
        if self.wind is Wind.CALM:
            weather = "**no wind**, so the turn ended"
        elif self.wind is Wind.TORNADO:
            weather = "a **tornado**"
        else:
            weather = f"the wind blew **{self.wind}**, into {listed(self.reached)}"
        if self.foreseen:
            return f"{who(self.seat)} rotated {self.rotated}. As forecast: {weather}."
        return f"{who(self.seat)} rotated {self.rotated} and rolled {self.wind.value}: {weather}."


class WindForecast(Event, frozen=True):
    seat: Seat
    wind: Wind

    def text(self) -> str:
        return f"The forecast for {who(self.seat)}'s next turn: {self.wind}."


class TornadoStruck(Event, frozen=True):
    seat: Seat
    lost: Target

    def text(self) -> str:
        lost = f"{self.lost.fruit} in {self.lost.place}"
        return f"{who(self.seat)} gave up one {lost} to the tornado."


class Passed(Event, frozen=True):
    seat: Seat
    by_choice: bool

    def text(self) -> str:
        reason = "chose not to pollinate" if self.by_choice else "had no way to pollinate there"
        return f"{who(self.seat)} {reason}."


class Planted(Event, frozen=True):
    seat: Seat
    target: Target
    fruit: Fruit
    dormant: bool

    def text(self) -> str:
        planted = f"{who(self.seat)} planted **{self.fruit.with_article}** in {self.target.place}."
        return planted + _DORMANT if self.dormant else planted


class Attacked(Event, frozen=True):
    seat: Seat
    target: Target
    victim: Fruit
    attacker: Fruit
    own: bool

    def text(self) -> str:
        victim = f"their own {self.victim}" if self.own else self.victim.with_article
        return (
            f"{who(self.seat)} attacked {victim} in {self.target.place} "
            f"with **{self.attacker.with_article}**."
        )


class AttackFailed(Event, frozen=True):
    die: int

    def text(self) -> str:
        return f"The die showed {self.die}, not {listed(ATTACK_WINS, 'or')}, so the attack failed."


class AttackWon(Event, frozen=True):
    die: int
    victim: Fruit
    attacker: Fruit
    dormant: bool

    def text(self) -> str:
        ousted = f"The die showed {self.die}, so the {self.attacker} **ousted** the {self.victim}."
        return ousted + _DORMANT if self.dormant else ousted


class Woke(Event, frozen=True):
    minor = True

    field: Field
    fruit: Fruit

    def text(self) -> str:
        return f"The dormant {self.fruit} in {self.field} woke up."
