"""Running tournaments: starting them, drawing their rounds and making their tables.

Each step reads what is stored and ends in one transaction, so a crash loses or doubles nothing.
"""

from functools import partial
from itertools import islice

from hosting.actions import dice, lobby, organising, results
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
from hosting.storage import directory, members, tournaments
from hosting.storage.database import Connection
from hosting.store import Store
from hosting.use_cases.tournaments import open_next_season
from rules import GAMES

TABLES_A_STEP = 8
"""Few enough that no click waits long for the database."""


class Organiser:
    def __init__(self, store: Store, thinker: Thinker) -> None:
        self._store = store
        self._thinker = thinker

    async def run(self, number: int) -> None:
        """Do what is due, and say when to come back. With a game removed, it stands still."""
        store = self._store
        async with store.transaction() as db, store.changing_tournament(db, number) as change:
            tournament = change.tournament
            if tournament.progress is not Progress.CANCELLED and not all(
                game.id in GAMES for game in tournament.games
            ):
                tournament.due_at = None
                return
            if tournament.restored:
                tournament.restored, tournament.seed = False, dice.new_seed()
                change.announce(reasons.Restored(tournament.id))
            organising.start_if_due(change)
            match tournament.progress:
                case Progress.OPEN:
                    tournament.due_at = tournament.starts_at
                case Progress.PLAYING:
                    tournament.due_at = await self._play_on(db, change)
                case Progress.OVER:
                    tournament.due_at = await open_next_season(store, db, tournament)
                case Progress.CANCELLED:
                    tournament.due_at = await self._let_tables_go(db, tournament)
        playing = tournament.progress is Progress.PLAYING
        if playing and results.next_draw_at(tournament) == tournament.now:
            await self._draw(tournament)

    async def _draw(self, tournament: Tournament) -> None:
        pairing = partial(draw.next_fixtures, before := tournament.draw)
        fixtures = await self._thinker.in_another_process(tournament.guild_id, pairing)
        async with self._store.change_tournament(tournament.id) as change:
            if change.tournament.draw == before and change.tournament.progress is Progress.PLAYING:
                results.add_round(change, fixtures)

    async def _play_on(self, db: Connection, change: TournamentChange) -> int | None:
        tournament = change.tournament
        results.settle_unplayable(tournament)
        ready = league.ready(tournament.fixtures)
        room = TABLES_PER_SERVER - await directory.count_in_server(db, tournament.guild_id)
        if ready and room > 0:
            tournament.stuck_since, server = (
                None,
                await members.load_server(db, tournament.guild_id),
            )
            for index in ready[: min(room, TABLES_A_STEP)]:
                await self._make_table(db, tournament, tournament.fixtures[index], server)
            return tournament.now
        if not await tournaments.awaits_threads(db, tournament.id):
            results.announce_games(change)
        if not ready:
            tournament.stuck_since = None
            return results.next_draw_at(tournament)
        tournament.stuck_since = tournament.stuck_since or tournament.now
        if tournament.now < tournament.stuck_since + LONGEST_STANDSTILL:
            return tournament.now + HOUR
        tournament.stuck_since = None
        for index in ready:
            results.call_off(change, index)
        return tournament.now

    async def _make_table(
        self, db: Connection, tournament: Tournament, fixture: Fixture, server: Server
    ) -> None:
        game, name = GAMES[fixture.game_id], (tournament.name or tournament.title)
        venue = Venue.new_thread(server.id, server.forum_id or tournament.channel_id)
        table = lobby.new_table(game, venue, None, name[: lobby.NAME_LIMIT], kind=Kind.TOURNAMENT)
        table.tournament_id, table.pace = tournament.id, tournament.pace
        for number in fixture.entrants:
            entrant = tournament.entrant(number)
            player = await members.load_player(db, entrant.player_id or 0)
            table.seats.append(TableSeat(Holder(entrant.name, player), entrant=number))
        async with self._store.adding(db, table, tournament.channel_id) as change:
            lobby.start_with_computers(change)
        fixture.table_id = table.id

    async def _let_tables_go(self, db: Connection, tournament: Tournament) -> int | None:
        live = await tournaments.live_tables(db, tournament.id)
        for table_id in islice(live, TABLES_A_STEP):
            async with self._store.changing(db, table_id) as change:
                change.table.kind, change.table.tournament_id = Kind.ORDINARY, None
                change.announce("Its event was cancelled, so this game goes on as an ordinary one.")
        return tournament.now if live else None
