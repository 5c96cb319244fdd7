"""A server's weekly post, and its report."""

from hosting.model import routes
from hosting.model.bulletins import DRIFTED_AFTER, IDLE_AFTER, WEEKS_REPORTED, Bulletin, Report
from hosting.model.outbox import home_of
from hosting.model.reasons import WeeklyCall, WeeklyPost
from hosting.model.service_clock import Reading
from hosting.model.tournaments import Progress
from hosting.model.weeks import Week
from hosting.results.ratings import ALL_GAMES
from hosting.storage import (
    activity,
    careers,
    challenges,
    directory,
    members,
    outbox,
    tables,
    tournaments,
)
from hosting.storage.database import Connection
from hosting.store import Store
from hosting.use_cases.challenges import set_for

MOST_READ = 30
"""Of a week's results, and of its open lobbies."""
LEADERS = 3


async def turn_week(store: Store, guild_id: int) -> None:
    """Owe a server its post, and call whoever asked to be kept posted and is in no game."""
    async with store.transaction() as db:
        server, clock = await members.load_server(db, guild_id), store.clock.read()
        if server.due_at is None or server.due_at > clock.now:
            return
        week = Week.of(guild_id, clock.unix(clock.now))
        server.plan_weekly_post(clock)
        await members.save_server(db, server)
        lively_at = max(server.welcomed_at, await activity.last_move_in(db, guild_id))
        if server.cut_off or clock.now - lively_at >= IDLE_AFTER:
            return
        await set_for(db, week)
        bulletin = await read(db, week, clock)
        owed = [routes.owed(home_of(bulletin), WeeklyPost(week), clock.now)]
        for player_id in await members.idle_subscribers(db, guild_id):
            player = await members.load_player(db, player_id)
            owed.append(routes.owed_to_player(player, WeeklyCall(week), bulletin))
        await outbox.add(db, owed, guild_id)


async def read(db: Connection, week: Week, clock: Reading) -> Bulletin:
    guild_id, last = week.guild_id, week.ago(1)
    ended = await activity.ended_in(db, last, MOST_READ)
    waiting = (await directory.lobbies_in(db, guild_id))[-MOST_READ:]
    results = [await tables.load(db, each, clock) for each in ended]
    lobbies = [await tables.load(db, each, clock) for each in waiting]
    live = await tournaments.live_in(db, clock, guild_id)
    order, rated = await careers.leaderboard(db, guild_id, ALL_GAMES)
    leaders = await careers.load(db, guild_id, ALL_GAMES, best := order[: min(rated, LEADERS)])
    return Bulletin(
        week,
        (await members.load_server(db, guild_id)).weekly_venue,
        clock,
        await challenges.load(db, week),
        await challenges.load(db, last),
        [each for each in results if each.seats[0].place],
        [each for each in lobbies if each.open_lobby and not each.open_lobby.closed],
        [each for each in live if each.progress is Progress.OPEN],
        [(leaders[each].name, leaders[each].rating) for each in best],
    )


async def report(store: Store, guild_id: int) -> Report:
    clock = store.clock.read()
    current = Week.of(guild_id, clock.unix(clock.now))
    first, *_ = weeks = [current.ago(each) for each in reversed(range(WEEKS_REPORTED + 1))]
    async with store.reading() as db:
        return Report(
            weeks,
            await activity.active_by_week(db, first),
            await activity.finished_by_week(db, first),
            await activity.games_since(db, first),
            await activity.drifters(db, first, clock.now - DRIFTED_AFTER, clock),
        )
