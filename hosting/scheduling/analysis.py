"""Hints, replays and reviews, with the thinking done off the event loop."""

from functools import partial

from hosting.model.errors import Refusal
from hosting.model.table import Status, Table
from hosting.results import replay, review
from hosting.scheduling.computer import Thinker
from hosting.storage import reviews, tables
from hosting.store import Store


class Analysis:
    def __init__(self, store: Store, thinker: Thinker) -> None:
        self._store = store
        self._thinker = thinker
        self.hint = thinker.hint

    async def frames(self, table: Table, asker: int) -> list[replay.Frame]:
        if table.status is not Status.OVER or table.state is None:
            raise Refusal("A game can be replayed and reviewed once it is over.")
        async with self._store.reading() as db:
            history = await tables.load_history(db, table)
        return await self._thinker.in_a_thread(asker, partial(replay.frames, table, *history))

    async def review(self, table: Table, asker: int) -> tuple[review.Review, list[replay.Frame]]:
        frames, seats = await self.frames(table, asker), len(table.seats)
        if len(frames) < 3:
            raise Refusal("This game was too short to review, or its rules have changed since.")
        async with self._store.one_at_a_time("review", table.id):
            async with self._store.reading() as db:
                found = await reviews.load(db, table.id)
            if found is None or len(found.chances) != len(frames):
                readers = [seat for seat, each in enumerate(table.holders) if each.player]
                work = partial(review.timed, table.game_id, seats, frames, readers, review.SECONDS)
                found = await self._thinker.in_another_process(asker, work)
                async with self._store.transaction() as db:
                    await reviews.save(db, table.id, found)
        return found, frames
