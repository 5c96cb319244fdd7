"""Running tournaments: starting them, drawing their rounds and making their tables.

Each step reads what is stored and ends in one transaction, so a crash loses or doubles nothing.
"""

from functools import partial

from hosting.actions import dice, lobby, organising
from hosting.actions.upkeep import LONGEST_STANDSTILL
from hosting.formats import draw, league
from hosting.formats.fixtures import Fixture
from hosting.model import reasons
from hosting.model.changes import TournamentChange
from hosting.model.kinds import Kind
from hosting.model.players import HOUR
from hosting.model.seats import Holder, TableSeat
from hosting.model.servers import TABLES_PER_SERVER, Server
from hosting.model.table_parts import Venue
from hosting.model.tournaments import Progress, Tournament
from hosting.scheduling.computer import Thinker
from hosting.storage import directory, members
from hosting.storage.database import Connection
from hosting.store import Store
from hosting.use_cases import tournaments
from rules import GAMES

TABLES_A_STEP = 8
"""Few enough that no click waits long for the database."""


class Organiser:
    def __init__(self, store: Store, thinker: Thinker) -> None:
        self._store = store
        self._thinker = thinker

    async def run(self, tournament_id: int) -> None:
        """Do what is due, and say when to come back."""
        store = self._store
        async with (
            store.transaction() as db,
            store.changing_tournament(db, tournament_id) as change,
        ):
            tournament = change.tournament
            if tournament.restored:
                tournament.restored, tournament.seed = False, dice.new_seed()
                change.announce(reasons.OpeningEdit(tournament.id))
                change.announce(reasons.Restored(tournament.id))
            organising.start_if_due(change)
            await self._reopen_if_due(db, tournament)
            starts_at = tournament.starts_at if tournament.progress is Progress.OPEN else None
            moments = [starts_at, tournament.reopens_at]
            if tournament.progress is Progress.PLAYING:
                organising.settle_unplayable(tournament)
                moments.append(await self._make_tables(db, change))
            tournament.due_at = min(filter(None, moments), default=None)
        if tournament.progress is Progress.PLAYING and tournament.draw.stage_is_over:
            await self._draw(tournament)

    async def _reopen_if_due(self, db: Connection, last: Tournament) -> None:
        if last.reopens_at is None or last.reopens_at > last.now:
            return
        last.reopens_at = next_month = tournaments.a_month_on(last.clock)
        if last.progress is not Progress.OPEN:
            last.reopens_at = None
            following = Tournament(
                *(0, last.guild_id, last.channel_id, last.name, last.game_id, last.format),
                *(last.seats, last.pace, dice.new_seed()),
                starts_at=last.now + last.time_to_enter,
                time_to_enter=last.time_to_enter,
                reopens_at=next_month,
            )
            await tournaments.add(self._store, db, following)

    async def _draw(self, tournament: Tournament) -> None:
        pairing = partial(draw.next_fixtures, before := tournament.draw)
        fixtures = await self._thinker.in_another_process(tournament.guild_id, pairing)
        async with self._store.change_tournament(tournament.id) as change:
            if change.tournament.draw == before and change.tournament.progress is Progress.PLAYING:
                organising.add_round(change, fixtures)

    async def _make_tables(self, db: Connection, change: TournamentChange) -> int | None:
        """Returns when there will be more to do."""
        tournament = change.tournament
        if not (ready := [tournament.fixtures[at] for at in league.ready(tournament.fixtures)]):
            return tournament.now if tournament.draw.stage_is_over else None
        server = await members.load_server(db, tournament.guild_id)
        room = TABLES_PER_SERVER - await directory.count_in_server(db, server.id)
        if room > 0:
            tournament.stuck_since = None
            for fixture in ready[: min(room, TABLES_A_STEP)]:
                fixture.table_id = await self._make_table(db, tournament, fixture, server)
            return tournament.now
        tournament.stuck_since = tournament.stuck_since or tournament.now
        if tournament.now < tournament.stuck_since + LONGEST_STANDSTILL:
            return tournament.now + HOUR
        tournament.stuck_since = None
        for fixture in ready:
            organising.call_off(change, fixture)
        return tournament.now

    async def _make_table(
        self, db: Connection, tournament: Tournament, fixture: Fixture, server: Server
    ) -> int:
        game, name = GAMES[fixture.game_id], (tournament.name or tournament.title)
        venue = Venue.new_thread(server.id, server.forum_id or tournament.channel_id)
        table = lobby.new_table(game, venue, None, name[: lobby.NAME_LIMIT], kind=Kind.TOURNAMENT)
        table.tournament_id, table.pace = tournament.id, tournament.pace
        table.options = dict(game.recommended)
        for number in fixture.entrants:
            entrant = tournament.entrant(number)
            player = await members.load_player(db, entrant.player_id or 0)
            table.seats.append(TableSeat(Holder(entrant.name, player), entrant=number))
        async with self._store.adding(db, table, tournament.channel_id) as change:
            lobby.start_with_computers(change)
        return table.id
