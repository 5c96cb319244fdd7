"""Steps that tests of several subjects take in a club."""

from datetime import datetime
from zoneinfo import ZoneInfo

from hosting.model.players import HOUR


def berlin(text, fold=0):
    moment = datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/Berlin"), fold=fold)
    return int(moment.timestamp())


async def living_in_berlin(club, now):
    club.now = berlin(now)
    for number in (1, 2):
        await club.hosting.players.change(number, time_zone="Europe/Berlin")


async def after_one_round(club, seats=2, pace="3d"):
    table = await club.start("leaves", seats, pace=pace)
    for seat in range(seats):
        table = await club.move(table, seat)
    club.sent.clear()
    return table


async def hourly(club, hours):
    for _ in range(hours):
        table = await club.wait(HOUR)
    return table


async def waiting_for(club, player_id, channel, pace="3d"):
    table = await club.start("leaves", 2, channel, pace, people=[player_id, 100 + channel])
    return await club.move(table, 0) if table.seat_of(player_id) else table
