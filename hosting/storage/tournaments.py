"""Events, to and from their rows."""

from hosting.model.errors import Refusal
from hosting.model.players import Person
from hosting.model.service_clock import ServiceClock
from hosting.model.tournaments import Tournament
from hosting.storage import rows
from hosting.storage.database import Connection

_LIVE = "progress IN ('open', 'playing')"
_ENTERED = "EXISTS (SELECT 1 FROM json_each(entrants) WHERE json_extract(value, '$.player_id') = ?)"


class NoSuchEvent(Refusal):
    def __init__(self) -> None:
        super().__init__("There is no such event that you can see.")


async def load(db: Connection, event_id: int, clock: ServiceClock) -> Tournament:
    found = await rows.select(db, Tournament, "SELECT * FROM tournaments WHERE id = ?", event_id)
    if not found:
        raise NoSuchEvent
    found[0].now, found[0].downtime = clock.now(), clock.downtime()
    return found[0]


async def save(db: Connection, event: Tournament) -> None:
    """A new event gets its number."""
    row = rows.columns(event, {"now", "downtime"})
    if event.id:
        await rows.put(db, "tournaments", [row])
    else:
        event.id = await rows.insert(db, "tournaments", row | {"id": None})


async def live_in(db: Connection, guild_id: int) -> list[int]:
    """With those that are over but will open again."""
    where = f"guild_id = ? AND ({_LIVE} OR reopens_at IS NOT NULL)"
    return await rows.values(db, f"SELECT id FROM tournaments WHERE {where} ORDER BY id", guild_id)


async def entered_by(db: Connection, player_id: int, *, live: bool) -> list[int]:
    where = f"{_LIVE} AND {_ENTERED}" if live else _ENTERED
    return await rows.values(db, f"SELECT id FROM tournaments WHERE {where}", player_id)


async def naming_otherwise(
    db: Connection, person: Person, guild_id: int, *, live: bool
) -> list[int]:
    """The server's events in which the person is entered under another name."""
    query = f"""
        SELECT tournaments.id FROM tournaments, json_each(entrants)
        WHERE guild_id = ?3 AND {_LIVE if live else "true"}
        AND json_extract(value, '$.player_id') = ?1 AND json_extract(value, '$.name') != ?2
    """
    return await rows.values(db, query, *person, guild_id)


async def won_by(db: Connection, player_id: int, guild_id: int | None) -> list[int]:
    """The latest first. With no server, in any."""
    where = "champion_id = ?1 AND (?2 IS NULL OR guild_id = ?2)"
    query = f"SELECT id FROM tournaments WHERE {where} ORDER BY id DESC"
    return await rows.values(db, query, player_id, guild_id)
