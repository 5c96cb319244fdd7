"""Kill a real process in the middle of play, and check what it left behind.

Run as a module, this is the process: it plays without pause, and reports each acknowledged move
and each message sent.
"""

import asyncio
import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

from hosting.actions import moderation, organising, turns
from hosting.formats import league
from hosting.formats.fixtures import Format
from hosting.model import reasons
from hosting.model.table_parts import Venue
from hosting.model.tournaments import Entrant, Progress
from hosting.results import replay
from hosting.storage import opening
from hosting.use_cases.tournaments import Plan
from rules import GAMES
from tests.hosting.club import Club

TABLES = 4
PLAN = Plan("fruitflies", Format.SWISS)


class ReportingClub(Club):
    async def send(self, letter):
        await asyncio.sleep(self.rng.random() / 500)
        for call in calls_in(letter):
            report("called", *call)
        return await super().send(letter)


def calls_in(letter):
    """The table, seat and wait of each call to move."""
    for item in letter.items:
        if isinstance(item.reason, reasons.Turn):
            seat = item.table.seat_of(item.player.id)
            yield item.table.id, seat, item.table.seats[seat].waits


def report(*facts):
    print(json.dumps(facts), flush=True)


async def play_for_ever(club, channel):
    while True:
        number = await club.hosting.find.live_in(channel)
        table = number and await club.hosting.tables.get(number)
        if not table or table.open_lobby:
            if table:
                await club.do(moderation.end, table=number)
            game = club.rng.choice(list(GAMES.values()))
            players = range(channel * 10, channel * 10 + game.seats[0])
            await club.start(game.id, len(players), channel, people=players)
        else:
            await choose_at_random(club, table)


async def run_an_event(club):
    """Five entrants whose tables are played like any other, and then another such event."""
    while True:
        live = await club.hosting.tournaments.live_in(1)
        event = live[0] if live else await club.hosting.tournaments.open(Venue(1, 9, 9), PLAN)
        if event.progress is Progress.OPEN:
            async with club.store.change_tournament(event.id) as change:
                change.tournament.entrants = [
                    Entrant(number, f"P{number}") for number in range(1, 6)
                ]
                organising.start(change)
        for fixture in event.fixtures:
            if fixture.table_id and fixture.places is None:
                await choose_at_random(club, await club.hosting.tables.get(fixture.table_id))
        await asyncio.sleep(0)


async def choose_at_random(club, table):
    if waiting := table.waiting_seats:
        seat = club.rng.choice(waiting)
        draft, counter = table.match.draft(seat), table.seats[seat].counter
        key = draft.offer.decision.key(club.rng.choice(draft.offer.choices))
        table = await club.act(table.people[seat].id, turns.choose, counter, key, table=table.id)
        report("acknowledged", table.id, seat, table.seats[seat].counter, table.move_count)


async def main(path, seed):
    club = ReportingClub(path)
    club.rng = Random(seed)
    await club.open()
    club.think_here()
    try:
        await asyncio.gather(
            *(play_for_ever(club, each) for each in range(1, TABLES + 1)), run_an_event(club)
        )
    finally:
        await club.close()


def kill_during_play(path, seed):
    """Returns all that the process had reported."""
    command = [sys.executable, "-m", "tests.hosting.crashing", str(path), str(seed)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
    ) as process:
        lines = [process.stdout.readline()]
        while b"acknowledged" not in lines[-1]:
            assert lines[-1], "the process stopped by itself"
            lines.append(process.stdout.readline())
        time.sleep(Random(seed).uniform(0, 0.4))
        assert process.poll() is None
        process.kill()
        return [json.loads(line) for line in (*lines, *process.stdout) if line.endswith(b"\n")]


async def check(path, reports, called):
    """`called` holds every call to move that was sent, over all runs."""
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        live = {number for (number,) in db.execute("SELECT id FROM tables WHERE status != 'over'")}
    club = Club(path)
    await club.open()
    try:
        club.think_here()
        await club.idle()
        await check_events(club)
        tables = {n: await club.hosting.tables.get(n) for n in live | {each[1] for each in reports}}
        for kind, number, *facts in reports:
            if kind == "called":
                called.add((number, *facts))
            else:
                seat, counter, move_count = facts
                assert tables[number].seats[seat].counter >= counter
                assert tables[number].move_count >= move_count
        called.update(call for letter in club.sent for call in calls_in(letter))
        for table in tables.values():
            assert not club.query(
                "SELECT 1 FROM outbox WHERE via = json_array('table', ?)", table.id
            )
            for seat in table.waiting_seats:
                wait = table.seats[seat].wait
                assert wait.told
                assert wait.answered or (table.id, seat, table.seats[seat].waits) in called
            if table.state is not None:
                await check_whole(club, table)
    finally:
        await club.close()
    return sum(kind == "acknowledged" for kind, *_ in reports)


async def check_events(club):
    """Each fixture that has begun has one table, and each of an event's tables has its fixture."""
    with opening.read_only(club.path) as db:
        made = db.execute("SELECT tournament_id, id FROM tables WHERE tournament_id").fetchall()
        numbers = [number for (number,) in db.execute("SELECT id FROM tournaments")]
    events = [await club.hosting.tournaments.get(number) for number in numbers]
    listed = [(e.id, each.table_id) for e in events for each in e.fixtures if each.table_id]
    assert sorted(listed) == sorted(made)
    assert not any(
        league.ready(event.fixtures) for event in events if event.progress is Progress.PLAYING
    )


async def check_whole(club, table):
    """The stored state is exactly what the stored moves lead to."""
    moves, log = await club.hosting.tables.moves_and_log(table)
    assert (len(moves), len(log)) == (table.move_count, table.log_length)
    assert sum(len(move.rolls) for move in moves) == table.dice.rolls
    assert replay.frames(table, moves, log)


async def crash(path, times):
    """Returns how many acknowledged moves were checked."""
    called, moves = set(), 0
    for seed in range(times):
        moves += await check(path, await asyncio.to_thread(kill_during_play, path, seed), called)
    return moves


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), int(sys.argv[2])))
