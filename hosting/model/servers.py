"""A server's set-up, and who may sit down in it."""

from dataclasses import dataclass, field

from hosting.model.errors import Refusal
from hosting.model.service_clock import Reading
from hosting.model.table_parts import NOWHERE, Venue
from hosting.model.weeks import Week
from rules.engine import listed

ALLOWED_CHANNELS = 20
LOBBIES_PER_HOST = 3
TABLES_PER_PLAYER = 100
TABLES_PER_SERVER = 1000


@dataclass
class Server:
    id: int
    channels: list[int] = field(default_factory=list)
    """Where games may start. Empty means anywhere."""
    threads: bool = False
    """Whether every table gets a thread."""
    forum_id: int | None = None
    """The forum in which every table gets a post."""
    pace: str | None = None
    barred: list[int] = field(default_factory=list)
    results_id: int | None = None
    """The channel that gets a line for each finished game."""
    welcome: Venue | None = None
    """Where its latest welcome post is."""
    welcomed_at: int = 0
    weekly_moved_to: Venue | None = None
    weekly_off: bool = False
    due_at: int | None = None
    """When its next weekly post is."""
    left_at: int | None = None
    """When it removed the bot, on the service clock."""
    unavailable: bool = False

    @property
    def cut_off(self) -> bool:
        return self.unavailable or self.left_at is not None

    @property
    def weekly_venue(self) -> Venue:
        return NOWHERE if self.weekly_off else self.weekly_moved_to or self.welcome or NOWHERE

    def plan_weekly_post(self, clock: Reading) -> None:
        turn = Week.of(self.id, clock.unix(clock.now)).end - clock.downtime
        self.due_at = turn if self.weekly_venue.channel_id else None


def check_channel(server: Server, parent_id: int) -> None:
    if server.channels and parent_id not in (*server.channels, server.forum_id):
        places = listed((f"<#{channel}>" for channel in server.channels), "or")
        raise Refusal(f"In this server, games start in {places}.")


def check_newcomer(server: Server, player_id: int, tables_played: int) -> None:
    if player_id in server.barred:
        raise Refusal("A moderator has barred you from games in this server.")
    if tables_played >= TABLES_PER_PLAYER:
        raise Refusal(f"You are at {TABLES_PER_PLAYER} tables, the most allowed. Finish one first.")


def check_new_lobby(lobbies_hosted: int, tables_in_server: int) -> None:
    if lobbies_hosted >= LOBBIES_PER_HOST:
        raise Refusal(
            f"You already host {LOBBIES_PER_HOST} open lobbies. "
            "Start one, or close it with `/game end`; `/mygames` lists them."
        )
    if tables_in_server >= TABLES_PER_SERVER:
        raise Refusal(
            f"This server has {TABLES_PER_SERVER} live tables, the most allowed. "
            "A moderator can end idle ones with `/tables`."
        )
