"""A server's set-up, and who may sit down in it."""

from dataclasses import dataclass, field

from hosting.errors import Refusal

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
    left_at: int | None = None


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
