"""Replaying and reviewing a finished game, with the thinking done off the event loop."""

from functools import partial

from hosting.model.errors import Refusal
from hosting.model.table import Status, Table
from hosting.results import replay, review
from hosting.scheduling.computer import Thinker
from hosting.service import Hosting
from hosting.storage import reviews


async def frames_of(
    hosting: Hosting, thinker: Thinker, table: Table, asker: int
) -> list[replay.Frame]:
    if table.status is not Status.OVER or table.state is None:
        raise Refusal("A game can be replayed and reviewed once it is over.")
    history = await hosting.history(table)
    return await thinker.in_a_thread(asker, partial(replay.frames, table, *history))


async def review_of(
    hosting: Hosting, thinker: Thinker, table: Table, asker: int
) -> tuple[review.Review, list[replay.Frame]]:
    frames = await frames_of(hosting, thinker, table, asker)
    if len(frames) < 3:
        raise Refusal("This game was too short to review, or its rules have changed since.")
    async with hosting.one_at_a_time("review", table.id):
        async with hosting.database.reading() as db:
            found = await reviews.load(db, table.id)
        if found is None or len(found.chances) != len(frames):
            work = partial(review.review, table.game_id, len(table.seats), frames, review.SECONDS)
            found = await thinker.in_another_process(asker, work)
            async with hosting.transaction() as db:
                await reviews.save(db, table.id, found)
    return found, frames
