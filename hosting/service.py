"""The one way in to hosting. Each call on it is a read, or whole transactions."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Self

from hosting.model.outbox import OPERATOR
from hosting.model.reasons import Alert
from hosting.scheduling.analysis import Analysis
from hosting.scheduling.computer import Thinker
from hosting.scheduling.messenger import Messenger
from hosting.scheduling.scheduler import Scheduler
from hosting.storage import outbox
from hosting.storage.database import Database
from hosting.store import Store
from hosting.use_cases.challenges import Challenges
from hosting.use_cases.finding import Finder
from hosting.use_cases.lobbies import Lobbies
from hosting.use_cases.players import Players
from hosting.use_cases.servers import Servers
from hosting.use_cases.tables import Tables
from hosting.use_cases.tournaments import Tournaments


class Hosting:
    def __init__(self, store: Store, messenger: Messenger) -> None:
        self._store, self._thinker = store, Thinker()
        self.find = store.find
        self.tables = Tables(store)
        self.lobbies = Lobbies(store)
        self.finder = Finder(store)
        self.challenges = Challenges(store)
        self.tournaments = Tournaments(store)
        self.players = Players(store)
        self.servers = Servers(store)
        self.analysis = Analysis(store, self._thinker)
        self.scheduler = Scheduler(store, self._thinker, messenger)
        self.report_trouble = store.report_trouble

    @classmethod
    async def open(cls, path: Path, clock: Callable[[], datetime], messenger: Messenger) -> Self:
        """Nothing is sent or timed until its scheduler is started."""
        return cls(Store(await Database.open(path, clock().timestamp()), clock), messenger)

    async def take_unsent_alerts(self) -> list[Alert]:
        """Those that no DM could bring to the operator, who is now at hand."""
        async with self._store.reading() as db:
            unsent = [each for each in await outbox.at(db, OPERATOR, 0) if each.failures]
        if unsent:
            async with self._store.transaction() as db:
                await outbox.remove(db, unsent)
        return [each.reason for each in unsent if isinstance(each.reason, Alert)]
