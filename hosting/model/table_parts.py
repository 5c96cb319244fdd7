"""The parts of a table that come and go. Times are seconds on the service clock."""

import hashlib
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from rules.engine import Seat
from rules.engine.chance import KeyedChance

NOBODY = 0
"""In place of the id of a player, a channel or a server."""


class Venue(NamedTuple):
    guild_id: int
    channel_id: int
    parent_id: int
    """The channel whose permissions apply: a thread's parent, or else the channel itself."""
    private: bool = False
    awaits_thread: bool = False

    @classmethod
    def new_thread(cls, guild_id: int, parent_id: int) -> "Venue":
        """Discord can take minutes to make one, so a table has no channel until then."""
        return cls(guild_id, NOBODY, parent_id, awaits_thread=True)


NOWHERE = Venue(NOBODY, NOBODY, NOBODY)


@dataclass
class Lobby:
    capacity: int
    invited: list[int] = field(default_factory=list)
    closed: bool = False
    """Only those invited may join."""
    starts_itself: bool = True
    """It starts a day after its last join, once it has enough players."""
    joined_at: int = 0
    promises: dict[int, int] = field(default_factory=dict)
    """By player, when `/find` said that it would start at the latest, with computers if need be."""
    measured_days: dict[str, float] = field(default_factory=dict)
    """By pace, how long its server's games of this kind had taken when it opened."""
    warned: bool = False
    """Its host has been told that it will expire."""


@dataclass
class Dice:
    """One seed. A table gets another if it is restored from a backup."""

    seed: str = field(repr=False)
    """In hexadecimal."""
    sealed: bool = False
    """Nothing is rolled until the seed's hash has been posted, or cannot be."""
    message_id: int = NOBODY
    """Of the message that gave the hash. It is mixed into every roll."""
    channel_id: int = NOBODY
    rolls: int = 0
    """How many the table has made, with earlier seeds too."""

    @property
    def hash(self) -> str:
        return seed_hash(bytes.fromhex(self.seed))

    def chance(self) -> KeyedChance:
        return KeyedChance.of_table(bytes.fromhex(self.seed), self.message_id, self.rolls)


def seed_hash(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


class Motion(StrEnum):
    END = "end"
    PAUSE = "pause"


@dataclass
class Proposals:
    votes: dict[Motion, list[Seat]] = field(default_factory=dict)
    voted_at: int = 0
    """The length of the log at the latest vote."""
    expire_at: int = 0


class Showing(StrEnum):
    LOBBY = "lobby"
    ADVERT = "advert"
    """A lobby in brief, away from its own channel."""
    INVITATION = "invitation"
    CONDITIONS = "conditions"
    """A post with buttons for a proposal, a pause or a seat."""
    RESULT = "result"
    """One that an organiser may correct."""


class Posted(NamedTuple):
    channel_id: int
    message_id: int
    showing: Showing


@dataclass
class Posts:
    """What a table's channel has had."""

    told_through: int = 0
    """How much of the log."""
    refused: bool = False
    """Discord turned the last post down for good."""
    watched: list[Posted] = field(default_factory=list)
    """Messages that must be edited when they stop being true."""
