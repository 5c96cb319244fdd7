"""Store a server's tables in every condition, with the buttons that it has posted.

Run it when a release changes how anything is stored, with a new name. Never replace a released one.

./uv run python -m tools.store_release tests/hosting/stored/004-server
"""

import asyncio
import json
import shutil
import sys
import tempfile
from pathlib import Path

from hosting.model.table import Status
from rules import GAMES
from rules.engine.simulation import play_out
from tests.cogs.world import World, controls


class Scenes:
    """Each scene opens a table in a channel of its own, and gives it a name."""

    def __init__(self, world):
        self.world, self.tables, self.channels = world, {}, []

    async def lobby(self, name, game, /, host=0, **options):
        world = self.world
        world.channel = world.guild.create_text_channel(name.replace(" ", "-"))
        self.channels.append(world.channel)
        self.number = self.tables[name] = len(self.tables) + 1
        return await world.open_lobby(game, host=world.people[host], **options)

    async def game(self, name, game, seats):
        lobby = await self.lobby(name, game, seats=seats)
        for person in self.world.people[1:seats]:
            await self.world.click(person, lobby, "join:")

    async def turns(self, turns):
        for _ in range(turns):
            if await self.world.to_move(self.number):
                await self.world.take_turn(self.number)

    async def half_a_turn(self):
        """Go on until a turn is left half made or, where turns are one step, unconfirmed."""
        world = self.world
        for _ in range(8):
            person, table = await world.to_move(self.number), await world.table(self.number)
            draft, panel = table.match.draft(table.seat_of(person.id)), await world.panel(person)
            key = draft.offer.decision.key(table.game.casual(draft.view, draft.offer, world.rng))
            await world.reach(person, panel, key)
            if any(each.draft for each in (await world.table(self.number)).holders):
                return
            if table.game.id in ("ballo", "leaves", "valley"):
                return
            await world.click(person, panel, "Confirm")

    async def orders(self):
        world, table = self.world, await self.world.table(self.number)
        for seat, person in enumerate(await world.seated(self.number)):
            if not table.seats[seat].wait and table.match.order_menus(seat):
                panel = await world.panel(person)
                await world.click(person, panel, "Standing orders")
                menu = controls(panel, "orders:")[0]
                await world.select(person, panel, menu["custom_id"], menu["options"][-1]["value"])

    async def play(self):
        world = self.world
        await self.game("lapsed", "leaves", 3)
        await world.wait(days=3)
        await self.turns(1)

        for game in GAMES.values():
            seats = min(3, game.seats[-1])
            await self.game(f"finished {game.id}", game.id, seats)
            await self.turns(1000)
            assert (await world.table(self.number)).status is Status.OVER
            await self.game(f"live {game.id}", game.id, seats)
            await self.turns(min(play_out(game, ["casual"] * seats, {}, "length").waits // 4, 12))
            await self.half_a_turn()
            await self.orders()

        await self.game("substitute", "blobs", 2)
        await self.turns(3)
        offer = (await world.bob.slash(world.channel, "game substitute")).response
        await world.click(world.bob, offer, "offer:")
        await world.click(world.dev, world.posts()[-1], "sit:")
        await self.turns(2)
        offer = (await world.ann.slash(world.channel, "game substitute")).response
        await world.click(world.ann, offer, "offer:")

        await self.game("votes", "duchies", 3)
        await world.ann.slash(world.channel, "game end")
        await world.bob.slash(world.channel, "game pause")

        await self.game("paused", "kites", 2)
        await self.turns(2)
        for person in (world.ann, world.bob):
            await person.slash(world.channel, "game pause")

        await self.game("resigned", "valley", 2)
        await self.turns(3)
        asked = (await world.bob.slash(world.channel, "game resign")).response
        if controls(asked, "resign:"):
            await world.click(world.bob, asked, "resign:")

        lobby = await self.lobby("open lobby", "magic", name="Wizards")
        await world.click(world.bob, lobby, "join:")
        await world.click(world.ann, lobby, "strong:")
        await world.select(world.ann, lobby, "option:", "1d")
        await self.lobby("invitation", "kites", host=1, invite_only=True)
        await world.bob.slash(world.channel, "game invite", player=world.cleo)

        rules = (await world.dev.slash(world.channel, "rules", game="valley")).response
        await world.click(world.dev, rules, "practice:")
        self.tables["practice"] = len(self.tables) + 1
        await world.take_turn(self.tables["practice"], panel=world.dms(world.dev)[-1])

        await world.cleo.slash(world.channel, "settings", time_zone="Asia/Tokyo")
        await world.people[4].slash(world.channel, "away", days=4)
        await self.club()
        for command in ("settings", "stats", "help", "mygames", "game list", "forget"):
            await world.ann.slash(world.channel, command)

    async def club(self):
        """A welcome post, a subscriber, a note, a league, a kept player and two challengers."""
        world = self.world
        moderator = world.member("Mo", manage_threads=True)
        world.people.append(moderator)
        await world.ann.slash(world.channel, "note", text="Mind b1", table=self.tables["votes"])
        world.channel = world.guild.create_text_channel("club")
        self.channels.append(world.channel)
        welcome = (await moderator.slash(world.channel, "tables welcome")).response
        await world.click(world.people[5], welcome, "Tell me of new tables")
        await moderator.slash(world.channel, "event new", game="fruitflies", monthly=True)
        for person in world.people[5:8]:
            await world.click(person, world.posts()[-1], "enter:")
        await moderator.slash(world.channel, "event start")
        await moderator.slash(world.channel, "avoid", player=world.dev)
        await moderator.slash(world.channel, "find", game="camp", keep=1)
        for person in (world.ann, world.bob):
            panel = (await person.slash(world.channel, "challenge")).response
            number = int(controls(panel, "move:")[0]["custom_id"].split(":")[1])
            if person is world.ann:
                await world.play_out(number)
            else:
                await world.take_turn(number, panel)
                self.tables["challenge"] = number

    def description(self):
        """Who and where everything is, and the last few messages with controls in each place."""
        world = self.world
        places = [*self.channels, *(person.user.dm_channel for person in world.people[:5])]
        messages = [
            {
                "channel": message.channel_id,
                "reader": message.is_ephemeral and int(message.interaction_metadata["user"]["id"]),
                "components": message.components,
            }
            for place in places
            for message in [
                each
                for each in world.env.backend.messages.get(place.id, {}).values()
                if each.components
            ][-(20 if place not in self.channels[:-2] else 3) :]
        ]
        return {
            "seconds": world.env.now().timestamp(),
            "guild": world.guild.id,
            "people": {p.name: [p.id, p.user.dm_channel.id] for p in world.people},
            "channels": [channel.id for channel in self.channels],
            "tables": self.tables,
            "messages": messages,
        }


async def store(target):
    with tempfile.TemporaryDirectory() as folder:
        async with World.running(Path(folder) / "slowplay.sqlite3") as world:
            scenes = Scenes(world)
            await scenes.play()
            description = scenes.description()
        shutil.copyfile(world.database, target.with_suffix(".db"))
    target.with_suffix(".json").write_text(json.dumps(description) + "\n", encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(store(Path(sys.argv[1])))
