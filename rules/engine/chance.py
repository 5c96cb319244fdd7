"""Streams of random numbers. Rules reach them only through the `Dealer`."""

import hmac
from dataclasses import dataclass
from random import Random
from typing import Protocol, Self


class Chance(Protocol):
    def below(self, limit: int, /) -> int:
        """A uniform whole number from 0 to `limit - 1`."""


@dataclass
class KeyedChance:
    """A hosted table's stream: HMAC-SHA256 of a counter under the secret seed.

    Reducing 256 bits modulo a small limit leaves a bias below 2**-240.
    """

    seed: bytes
    rolls: int = 0

    @classmethod
    def of_table(cls, seed: bytes, message_id: int, rolls: int = 0) -> Self:
        """The key is the seed and then a message's id in decimal digits, which Discord chose."""
        return cls(seed + str(message_id).encode(), rolls)

    def __repr__(self) -> str:
        return f"KeyedChance(rolls={self.rolls})"

    def below(self, limit: int, /) -> int:
        digest = hmac.digest(self.seed, self.rolls.to_bytes(8, "big"), "sha256")
        self.rolls += 1
        return int.from_bytes(digest, "big") % limit


@dataclass
class QuickChance:
    """The stream for simulations and for looking ahead."""

    rng: Random

    def below(self, limit: int, /) -> int:
        return int(self.rng.random() * limit)
