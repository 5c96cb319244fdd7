"""What hosting needs of Discord."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from hosting.actions.outbox import OwedMessage
from hosting.formats.fixtures import Fixture
from hosting.model.messages import Notice, Posted
from hosting.model.players import Player
from hosting.model.table import Table, Venue
from hosting.model.tournaments import Tournament


class Item(NamedTuple):
    notice: Notice
    table: Table


class Bulletin(NamedTuple):
    """Notices that go out as one message."""

    items: Sequence[Item]
    player: Player | None = None
    """Whom it is for, unless it is for a whole channel."""
    channel_id: int | None = None
    """Where it goes, unless it goes by DM."""

    @property
    def nonce(self) -> str:
        return f"n{self.items[-1].notice.id:x}.{len(self.items)}.{int(self.channel_id is None)}"


class Messenger(Protocol):
    """Sending returns the message's id, or raises `Undeliverable` or `TryLater`."""

    async def send(self, owed: OwedMessage) -> int: ...

    async def send_bulletin(self, bulletin: Bulletin) -> int: ...

    async def edit(self, table: Table, posted: Posted) -> None: ...

    async def post_event(self, event: Tournament) -> int: ...

    async def edit_event(self, event: Tournament) -> None: ...

    async def make_thread(
        self, event: Tournament, fixture: Fixture, forum_id: int | None
    ) -> Venue: ...

    async def tell_operator(self, sentence: str) -> None: ...

    async def may_see(self, table: Table, player_id: int) -> bool:
        """Whether the person is in the table's server and can read its channel."""
