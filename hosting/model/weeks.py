"""A server's weeks, by which its challenge, its weekly post and its report go.

Each server's week turns at its own moment of Monday, in UTC, so that their posts are spread out.
"""

from typing import NamedTuple, Self

from hosting.model.players import DAY

WEEK = 7 * DAY
_FIRST_MONDAY = 4 * DAY


class Week(NamedTuple):
    guild_id: int
    number: int

    @classmethod
    def of(cls, guild_id: int, unix: int) -> Self:
        return cls(guild_id, (unix - cls(guild_id, 0).start) // WEEK)

    @property
    def start(self) -> int:
        """In Unix time, like `end`."""
        scattered = self.guild_id % 86_399 * 7919 % DAY
        return _FIRST_MONDAY + scattered + self.number * WEEK

    @property
    def end(self) -> int:
        return self.start + WEEK

    def ago(self, weeks: int) -> "Week":
        return Week(self.guild_id, self.number - weeks)
