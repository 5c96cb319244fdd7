"""What hosting needs of Discord. Each method may raise `Undeliverable` or `TryLater`."""

from typing import Protocol

from hosting.model.outbox import Letter, Sent
from hosting.model.players import Player
from hosting.model.table_parts import Venue


class Messenger(Protocol):
    async def send(self, letter: Letter) -> Sent: ...

    async def open_dm(self, player: Player) -> int:
        """Returns its channel's id. It costs a request only if the player has none yet."""

    async def is_member(self, guild_id: int, player_id: int) -> bool:
        """In doubt, they are."""

    async def may_see(self, venue: Venue, player_id: int, *, invited: bool) -> bool:
        """Whether the person is in its server and can read its channel."""
