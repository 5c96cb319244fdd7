"""Reading what owed messages are about."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from hosting.model.outbox import Subject
from hosting.model.reasons import AboutTable, AboutTournament, AboutWeek, Reason
from hosting.model.weeks import Week
from hosting.store import Store
from hosting.use_cases import bulletins

K = TypeVar("K")


class Subjects:
    """Rows that go together are worded from one reading of what they are about."""

    def __init__(self, store: Store) -> None:
        self._store, self._known = store, dict[object, Subject]()

    async def of(self, reason: Reason) -> Subject | None:
        match reason:
            case AboutTable(table=number):
                return await self._once(self._store.table, number)
            case AboutTournament(tournament=number):
                return await self._once(self._store.tournament, number)
            case AboutWeek(week=week):
                return await self._once(self._bulletin, week)
        return None

    async def _once(self, read: Callable[[K], Awaitable[Subject]], key: K) -> Subject:
        if (read, key) not in self._known:
            self._known[read, key] = await read(key)
        return self._known[read, key]

    async def _bulletin(self, week: Week) -> Subject:
        async with self._store.reading() as db:
            return await bulletins.read(db, week, self._store.clock.read())
