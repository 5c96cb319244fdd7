"""What someone asks of `/find`, once or for good."""

from dataclasses import dataclass
from typing import NamedTuple

from hosting.model.table import Table
from hosting.model.table_parts import Venue

ANY = ""
"""In place of a game's id or a pace."""
MOST_KEPT = 10


class Wish(NamedTuple):
    game_id: str = ANY
    pace: str = ANY

    def covers(self, table: Table) -> bool:
        return self.game_id in (ANY, table.game_id) and self.pace in (ANY, table.pace)


@dataclass
class Keep:
    """A player's request to be kept in some games. They have one for each game, and one for any."""

    guild_id: int
    player_id: int
    game_id: str
    pace: str
    games: int
    near: Venue
    """Where a lobby is opened for them."""
    due_at: int = 0
    """When their games are next counted."""

    @property
    def wish(self) -> Wish:
        return Wish(self.game_id, self.pace)
