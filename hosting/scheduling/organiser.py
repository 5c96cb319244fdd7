"""Running events: starting them, drawing rounds, making tables and posting standings.

Each step reads what is stored and ends in one transaction, so a crash loses or doubles nothing.
"""

import copy
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

from hosting.actions import lobby, organising
from hosting.formats import draw, league
from hosting.formats.fixtures import Fixture
from hosting.model.errors import TryLater, Undeliverable
from hosting.model.messages import Audience, Notice, Topic
from hosting.model.players import HOUR
from hosting.model.seats import Occupant
from hosting.model.servers import TABLES_PER_SERVER
from hosting.model.table import NOBODY, Table, Venue
from hosting.model.tournaments import Progress, Tournament
from hosting.scheduling.computer import Thinker
from hosting.scheduling.messenger import Messenger
from hosting.service import Hosting
from hosting.storage import directory, members, notices
from hosting.storage import tournaments as stored
from hosting.use_cases import tournaments
from rules import GAMES

log = logging.getLogger(__name__)

RETRY = 60


class Organiser:
    def __init__(self, hosting: Hosting, messenger: Messenger, thinker: Thinker) -> None:
        self._hosting = hosting
        self._messenger = messenger
        self._thinker = thinker

    async def run(self, event_id: int) -> None:
        """Do one thing that is due, or with nothing left, say when to come back."""
        event = await tournaments.read(self._hosting, event_id)
        if event.due_at is None or event.due_at > event.now:
            return
        retry = None
        try:
            if await self._step(event):
                return
        except TryLater as reason:
            log.warning("Event %d will go on later: %s", event_id, reason)
            retry = RETRY
        except Undeliverable as refusal:
            log.warning("Event %d cannot make a thread: %s", event_id, refusal)
            retry = HOUR
        async with self._hosting.transaction() as db:
            latest = await stored.load(db, event_id, self._hosting.clock)
            if replace(latest, now=event.now, downtime=event.downtime) == event:
                latest.due_at = event.now + retry if retry else _next_moment(event)
            if retry == HOUR and not latest.stuck:
                latest.stuck, latest.due_at = True, latest.now
                latest.announce(
                    "I cannot make a thread for the next table, and will try every hour. "
                    "A moderator can see what I lack with `/tables setup`."
                )
            await stored.save(db, latest)

    async def _step(self, event: Tournament) -> bool:
        """Returns whether there was anything to do."""
        if event.post_id is None and event.progress is Progress.OPEN:
            await self._open(event)
        elif _needs_tending(event):
            await self._tend(event.id)
        elif event.progress is Progress.PLAYING and event.draw.stage_is_over:
            await self._draw(event)
        elif event.post_is_stale or (event.news_due_at or event.now + 1) <= event.now:
            await self._post(event)
        elif event.progress is Progress.PLAYING and (ready := league.ready(event.fixtures)):
            await self._make_table(event, ready[0])
        else:
            return False
        return True

    async def _open(self, event: Tournament) -> None:
        post_id = NOBODY
        with suppress(Undeliverable):
            post_id = await self._messenger.post_event(event)
        async with tournaments.change(self._hosting, event.id) as event:
            event.post_id, event.posts = post_id, event.posts + 1

    async def _tend(self, event_id: int) -> None:
        async with (
            self._hosting.transaction() as db,
            tournaments.changing(self._hosting, db, event_id) as event,
        ):
            if following := _tend(event):
                event.reopens_at, following.reopens_at = (
                    None,
                    tournaments.a_month_after(self._hosting, event.now),
                )
                await stored.save(db, following)
            elif event.reopens_at and event.reopens_at <= event.now:
                event.reopens_at = tournaments.a_month_after(self._hosting, event.now)

    async def _draw(self, event: Tournament) -> None:
        before = event.draw
        pairing = partial(draw.next_fixtures, before)
        fixtures = await self._thinker.in_another_process(event.guild_id, pairing)
        async with (
            self._hosting.transaction() as db,
            tournaments.changing(self._hosting, db, event.id) as event,
        ):
            if event.draw == before and event.progress is Progress.PLAYING:
                organising.add_round(event, fixtures)
                last_table = max((each.table_id or 0 for each in event.fixtures), default=0)
                if event.champion_id and last_table:
                    title = Notice(Audience.PLAYER, event.champion_id, Topic.TITLE, last_table)
                    await notices.add(db, replace(title, detail=event.title), event.now)

    async def _post(self, shown: Tournament) -> None:
        """The opening post's edit comes first, so that a new post is the channel's latest news."""
        with suppress(Undeliverable):
            if not shown.post_is_stale:
                await self._messenger.post_event(shown)
            elif shown.post_id:
                await self._messenger.edit_event(shown)
        async with tournaments.change(self._hosting, shown.id) as event:
            if shown.post_is_stale:
                event.post_is_stale = (event.entrants, event.progress) != (
                    shown.entrants,
                    shown.progress,
                )
                return
            event.news, event.posts, event.posted_at = (
                event.news[len(shown.news) :],
                event.posts + 1,
                event.now,
            )
            event.news_due_at = event.now if event.news else None

    async def _make_table(self, shown: Tournament, index: int) -> None:
        hosting, planned = self._hosting, shown.fixtures[index]
        async with hosting.database.reading() as db:
            server = await members.load_server(db, shown.guild_id)
            if await directory.count_in_server(db, server.id) >= TABLES_PER_SERVER:
                raise TryLater("the server has all the tables that it may")
        venue = await self._messenger.make_thread(shown, planned, server.forum_id)
        async with (
            hosting.transaction() as db,
            tournaments.changing(hosting, db, shown.id) as event,
        ):
            organising.settle_unplayable(event)
            if event.progress is Progress.PLAYING and event.fixtures[index : index + 1] == [
                planned
            ]:
                table = _table_for(event, planned, venue)
                for seat in table.seats:
                    if seat.entrant and (player_id := event.entrant(seat.entrant).player_id):
                        seat.player = await members.load_player(db, player_id)
                async with hosting.adding(db, table):
                    lobby.close_doors(table)
                event.fixtures[index].table_id, event.stuck = table.id, False


def _table_for(event: Tournament, fixture: Fixture, venue: Venue) -> Table:
    game = GAMES[fixture.game_id]
    name = (event.name or event.title)[: lobby.NAME_LIMIT]
    table = lobby.new_table(game, venue, None, "", name)
    table.seats = [Occupant(event.entrant(each).name, entrant=each) for each in fixture.entrants]
    table.seats += [Occupant("Computer") for _ in range(len(table.seats), game.seats[0])]
    table.capacity, table.pace, table.options = len(table.seats), event.pace, dict(game.recommended)
    table.tournament_id, table.last_day, table.closed = event.id, event.last_day_of(fixture), True
    return table


def _needs_tending(event: Tournament) -> bool:
    tended = copy.deepcopy(event)
    _tend(tended)
    return tended != event or (event.reopens_at or event.now + 1) <= event.now


def _tend(event: Tournament) -> Tournament | None:
    """Returns next month's event, if it is time to open it."""
    if event.restored:
        event.restored, event.seed, event.post_is_stale = False, lobby.new_seed(), True
        event.announce(
            "The bot was restored from a backup, so the event is back where it stood then."
        )
    organising.start_if_due(event)
    if event.progress is Progress.PLAYING:
        organising.settle_unplayable(event)
    if event.progress is Progress.OPEN or (event.reopens_at or event.now + 1) > event.now:
        return None
    return Tournament(
        0,
        event.guild_id,
        event.channel_id,
        event.name,
        event.game_id,
        event.format,
        event.seats,
        event.pace,
        lobby.new_seed(),
        starts_at=event.now + event.time_to_enter,
        time_to_enter=event.time_to_enter,
        due_at=event.now,
    )


def _next_moment(event: Tournament) -> int | None:
    starts_at = event.starts_at if event.progress is Progress.OPEN else None
    return min(filter(None, (starts_at, event.reopens_at, event.news_due_at)), default=None)
