"""A database of storage format 2, put into states that the stored one lacks."""

import shutil
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest

from hosting.actions import clocks
from hosting.formats import draw
from hosting.model import reasons
from hosting.model.players import DAY, HOUR
from hosting.model.weeks import Week
from tests.hosting.club import Club

STORED = Path(__file__).parent / "stored" / "002-server.db"
NOW = 1_767_484_800
"""On its service clock."""
ANN, BOB, CLEO, GUS = (1_456_074_443_980_800_000 + each for each in (22, 24, 26, 34))


@asynccontextmanager
async def upgraded(tmp_path, edits, **when):
    """Only the league's tables and a few others are kept."""
    path = shutil.copyfile(STORED, tmp_path / "slowplay.sqlite3")
    with closing(sqlite3.connect(path)) as db:
        db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON;"
            f"DELETE FROM tables WHERE id NOT IN (12, 17, 27) AND tournament_id IS NULL; {edits}"
        )
    club = Club(Path(path), **when)
    await club.open()
    try:
        await club.idle()
        yield club
    finally:
        await club.close()


async def test_what_was_owed_is_sent_once_and_a_post_carries_its_call(tmp_path):
    owed = f"""
        UPDATE outbox SET owed = settled + 1 WHERE table_id = 17 AND destination IN (-1, 1);
        UPDATE seats SET calls = buzzed + 1 WHERE table_id = 17 AND seat = 1;
        UPDATE players SET time_zone = NULL;
        UPDATE seats SET news = 'ended', held = 1 WHERE table_id = 12 AND player_id = {ANN};
        UPDATE tables SET invited = '[7]' WHERE id = 27;
        INSERT INTO notices VALUES (NULL, 'channel', 1, 'invitation', 27, '7', {NOW}, {NOW}, 0);
    """
    async with upgraded(tmp_path, owed) as club:
        await club.live_through(2 * HOUR)
        letters = [[item.reason for item in each.items] for each in club.sent]
        assert sorted(letters, key=str) == [
            [reasons.Ended(12)],
            [reasons.Invited(27)],
            [reasons.OpeningEdit(1)],
            [reasons.Panel(17)],
            [reasons.Turn(17), reasons.Post(17)],
        ]


async def test_a_league_loses_its_last_day_and_whoever_was_out_ranks_by_points(tmp_path):
    edits = f"""
        UPDATE tables SET last_day = {NOW + HOUR} WHERE tournament_id;
        UPDATE tournaments SET last_day = {NOW + HOUR},
            entrants = json_set(entrants, '$[0].out', json('true')),
            fixtures = json_set(fixtures, '$[4].places', json('[1, 2]'));
    """
    async with upgraded(tmp_path, edits) as club:
        assert (await club.wait(2 * HOUR, 29)).ending is None
        league = await club.hosting.tournaments.get(1)
        leader = league.entrant(draw.standings(league.draw)[0].number)
        assert (leader.player_id, leader.out) == (GUS, True)


async def test_an_absentee_gets_their_whole_pace_back_and_the_slowest_stays_last(tmp_path):
    edits = f"""
        UPDATE players SET absent_since = {NOW}, time_zone = NULL WHERE id = {CLEO};
        UPDATE seats SET slowest = 1 WHERE table_id = 12 AND player_id = {ANN};
    """
    async with upgraded(tmp_path, edits) as club:
        assert clocks.deadline(await club.settled(17), 1) == NOW + 3 * DAY
        table = await club.settled(12)
        assert [(each.place, each.forfeit) for each in table.seats] == [(2, True), (1, False)]
        found = await club.hosting.players.careers(table.guild_id, "fruitflies", [ANN, BOB])
        assert [(found[each].rated, found[each].won) for each in (ANN, BOB)] == [(1, 0), (1, 1)]


@pytest.mark.parametrize(("downtime", "days"), [(0, 3), (5 * DAY, None)])
async def test_earlier_games_are_in_the_history_and_the_report(tmp_path, downtime, days):
    edits = f"""
        UPDATE service SET downtime = {downtime}, last_seen = {NOW + 3 * DAY + downtime};
        UPDATE tables SET active_at = active_at + {3 * DAY} WHERE id = 12;
    """
    async with upgraded(tmp_path, edits, now=NOW + 9 * DAY) as club:
        ((table, ended),) = await club.hosting.tables.finished_by(ANN, None, 0, 10)
        report = await club.hosting.servers.report(table.guild_id)
        week = Week.of(table.guild_id, ended).number
        assert (table.id, ended, report.finished) == (12, NOW + 3 * DAY + downtime, {week: 1})
        assert report.games == [(table.game_id, 1, days)]
        assert report.active[week] >= len(table.people)


async def test_a_lobby_that_find_opened_keeps_its_promise(tmp_path):
    found = f"UPDATE tables SET found = 1, starts_itself = 1, start_by = {NOW + HOUR} WHERE id = 27"
    async with upgraded(tmp_path, found) as club:
        assert (await club.settled(27)).state is None
        assert (await club.wait(HOUR, 27)).under_way


async def test_namesakes_are_told_apart_before_either_comes_back(tmp_path):
    async with upgraded(tmp_path, "UPDATE seats SET name = 'Sam' WHERE table_id = 12") as club:
        names = club.query("SELECT name FROM careers WHERE game_id = 'all' ORDER BY name")
        assert names[:2] == [("Sam",), ("Sam (2)",)]
