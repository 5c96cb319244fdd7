"""Who is in the season's club, and when each of them looks in. The bot has no say in either."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from random import Random
from typing import NamedTuple
from zoneinfo import ZoneInfo

ZONES = ["America/Los_Angeles", "America/New_York", "Europe/London", "Europe/Paris", "Asia/Tokyo"]
NAMES = [
    *("Ann", "Bob", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana", "Ivo", "Jo", "Kai", "Lena", "Max"),
    *("Nia", "Omar", "Pia", "Quin", "Rosa", "Sam", "Tara", "Uma", "Vic", "Wen", "Yara", "Zed"),
]
SET_THEIR_ZONE = 6 / 10
SKIPS_A_DAY = 1 / 8
VISITS = 1 / 8


class Kind(NamedTuple):
    name: str
    holds: int
    enters: float


KEEN, DAILY, WEEKLY = Kind("keen", 4, 0.9), Kind("daily", 2, 0.6), Kind("weekly", 1, 0.4)


@dataclass(eq=False)
class Member:
    kind: Kind
    comes_on: int = 0
    vanishes_on: int | None = None
    name: str = ""
    zone: str = ""
    sets_zone: bool = False
    wants_to_hear: bool = False


class Look(NamedTuple):
    at: datetime
    member: Member
    visits: bool


def club(seed: int) -> list[Member]:
    rng = Random(f"{seed} club")
    groups = [
        [Member(KEEN) for _ in range(4)],
        [Member(DAILY) for _ in range(12)],
        [Member(WEEKLY) for _ in range(4)],
        [Member(DAILY, vanishes_on=day) for day in (6, 18, 40)],
        [Member(DAILY, comes_on=day) for day in (30, 50)],
    ]
    for group in groups:
        for member in rng.sample(group, (len(group) + 1) // 2):
            member.wants_to_hear = True
    members = [member for group in groups for member in group]
    zones = rng.sample(ZONES * 5, len(members))
    for member, name, zone in zip(members, NAMES, zones, strict=True):
        member.name, member.zone = name, zone
    for member in rng.sample(members, round(SET_THEIR_ZONE * len(members))):
        member.sets_zone = True
    return members


def looks(members: list[Member], seed: int, start: datetime, days: int) -> list[Look]:
    """Everyone's, in order. A shorter season is the start of a longer one."""
    found = []
    for member in members:
        rng, visiting = (Random(f"{seed} {member.name} {each}") for each in ("looks", "visits"))
        first = start + timedelta(days=member.comes_on)
        last = start + timedelta(days=min(days, member.vanishes_on or days))
        times = (each for each in _times(member, rng, start, days) if first <= each < last)
        found += [
            Look(at, member, number == 0 or visiting.random() < VISITS)
            for number, at in enumerate(times)
        ]
    return sorted(found, key=lambda look: look.at)


def _times(member: Member, rng: Random, start: datetime, days: int) -> Iterator[datetime]:
    own_hour, own_weekday = rng.uniform(9, 21), rng.randrange(7)
    for day in range(-1, days + 1):
        date = start.date() + timedelta(days=day)
        if member.kind is KEEN:
            hours = [hour + rng.uniform(-1, 1) for hour in (9, 13, 17, 21)]
        elif member.kind is WEEKLY:
            hours = [rng.uniform(19, 22)] if date.weekday() == own_weekday else []
        else:
            hours = [] if rng.random() < SKIPS_A_DAY else [own_hour + rng.uniform(-2, 2)]
        midnight = datetime.combine(date, time(), ZoneInfo(member.zone))
        for hour in hours:
            yield (midnight + timedelta(seconds=round(hour * 3600))).astimezone(start.tzinfo)
