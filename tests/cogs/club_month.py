"""A club of 20, left to itself with the welcome post, through the real buttons."""

from collections import Counter
from datetime import timedelta
from zoneinfo import ZoneInfo

from discord.utils import snowflake_time

from hosting.model.players import DAY
from hosting.model.table import Status
from tests.cogs.members import take_all_turns
from tests.cogs.world import controls, labels, words

ZONES = ["Europe/Paris", "America/New_York", "Asia/Tokyo"]
VISITING_HOURS = (9, 15, 21)


class ClubMonth:
    def __init__(self, world, games_each, games):
        self.world, self.games_each, self.games = world, games_each, games
        world.people += [world.member(f"Member {n}") for n in range(len(world.people), 20)]
        self.vanishing, self.slow, self.closed = world.people[:3]
        self.zones = {person: ZoneInfo(ZONES[n % 3]) for n, person in enumerate(world.people)}
        self.asked, self.turns, self.vanished_at = [], 0, None
        self.waited_for_vanished = Counter()

    async def play(self, days):
        world = self.world
        moderator = world.member("Mo", manage_threads=True)
        self.welcome = (await moderator.slash(world.channel, "tables welcome")).response
        world.close_dms(self.closed)
        for person, zone in self.zones.items():
            await person.slash(world.channel, "settings", time_zone=zone.key)
        for person in world.people[2::5]:
            await world.click(person, self.welcome, "Tell me of new tables")
        for hour in range(days * 24):
            await world.wait(hours=0.5)
            for number, person in enumerate(world.people):
                if self._visits(person, hour):
                    await self._visit(
                        person, may_ask=number * 7 % 20 * 6 <= hour < (days - 16) * 24
                    )
            if hour == days * 12:
                await world.restart()
            await self._note_waits()
            await world.wait(hours=0.5)
            world.tidy()

    def _visits(self, person, hour):
        local = self.world.env.now().astimezone(self.zones[person])
        if person is self.slow:
            return local.hour == VISITING_HOURS[0] and local.day % 2
        return local.hour in VISITING_HOURS and not (person is self.vanishing and self.vanished_at)

    async def _visit(self, person, may_ask):
        world = self.world
        turns = 0
        if await world.hosting.find.waiting_for(person.id):
            turns = await take_all_turns(world, person, self.welcome)
        self.turns += turns
        asked = sum(each is person for each, *_ in self.asked)
        if person is self.vanishing and turns and asked == 3:
            self.vanished_at = world.env.now()
        elif person is self.vanishing and asked < 3:
            await self._ask(person, self.games[asked % len(self.games)] if asked else None)
        elif (
            may_ask
            and asked < self.games_each
            and not await world.hosting.find.played_by(person.id)
        ):
            await self._ask(person, world.rng.choice([None, *self.games]))

    async def _ask(self, person, game):
        world = self.world
        asking = (
            person.slash(world.channel, "find", game=game)
            if game
            else world.click(person, self.welcome, "Find a game")
        )
        (lobby,) = controls((await asking).response, "play:")
        self.asked.append((person, int(lobby["custom_id"][5:]), world.env.now()))

    async def _note_waits(self):
        for number in await self.world.hosting.find.waiting_for(self.vanishing.id):
            self.waited_for_vanished[number] += bool(self.vanished_at)

    async def check(self):
        """Returns the buzzes for each turn taken."""
        world = self.world
        tables = {number: await world.table(number) for _, number, _ in self.asked}
        for person, number, asked_at in self.asked:
            assert tables[number].seat_of(person.id) is not None
            waited = snowflake_time(tables[number].dice.message_id) - asked_at
            assert waited <= timedelta(days=2), f"table {number} began after {waited}"

        finished = [table for table in tables.values() if table.status is Status.OVER]
        assert len(finished) > len(tables) / 2
        buzzes = {person: world.buzzes(person) for person in world.people}
        for person, heard in buzzes.items():
            times = [snowflake_time(each.id).astimezone(self.zones[person]) for each in heard]
            assert all(8 <= each.hour < 23 for each in times), "nobody is buzzed in quiet hours"
            mornings = Counter(each.date() for each in times if (each.hour, each.minute) == (8, 0))
            assert max(mornings.values(), default=0) <= 1, "nor more than once on waking"
            for table in (each for each in finished if each.seat_of(person.id) is not None):
                result = f"Game over · {table.game.title} #{table.id} "
                told = sum(result in each.content for each in heard)
                assert told == 1 or (told == 0 and world.saw(person, result))

        assert 0 < max(self.waited_for_vanished.values()) * 3600 <= 2 * (3 * DAY + DAY), (
            "two missed turns"
        )
        self._check_buttons(tables)
        return sum(map(len, buzzes.values())) / self.turns

    def _check_buttons(self, tables):
        world = self.world
        for channel in (world.channel, *world.channel.threads):
            for post in world.posts(channel):
                for control in controls(post):
                    verb, number, *_ = control["custom_id"].split(":")
                    if verb in ("join", "leave", "start"):
                        assert tables[int(number)].status is Status.LOBBY
                    elif verb in ("reclaim", "sit", "vote", "resume"):
                        assert tables[int(number)].under_way
                assert ("looking for players" in words(post)) is ("Join" in labels(post))
