"""A server as a release left it: its database, its people and the buttons that it had posted."""

import json
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import simcord
from simcord.backend.serializers import user_payload
from simcord.results import ResponseMessage

from bot import create_bot
from console import simcord_adapter
from tests.cogs.world import World

RELEASES = sorted((Path(__file__).parents[1] / "hosting" / "stored").glob("*-server.json"))


class StoredWorld(World):
    def __init__(self, env, database, description):
        self.description, self.tables = description, description["tables"]
        super().__init__(env, database)

    def populate(self):
        env, description = self.env, self.description
        self.guild, self.people, self.channels = env.create_guild(id=description["guild"]), [], {}
        for name, (user_id, dm_id) in description["people"].items():
            with simcord_adapter.next_id(env, user_id):
                user = env.create_user(name)
            with simcord_adapter.next_id(env, dm_id):
                assert user.dm_channel.id == dm_id
            self.people.append(self.guild.add_member(user))
        names = [*(name for name in self.tables if name not in ("practice", "challenge")), "club"]
        for channel_id, name in zip(description["channels"], names, strict=False):
            with simcord_adapter.next_id(env, channel_id):
                self.channels[name] = self.guild.create_text_channel(name.replace(" ", "-"))
        self.channel = self.channels["open lobby"]

    def repost(self, stored):
        """The stored message, with whoever could tap it."""
        backend = self.env.backend
        metadata = {
            "id": "1",
            "type": 3,
            "user": user_payload(backend.users.get(stored["reader"], backend.bot_user)),
            "authorizing_integration_owners": {},
        }
        private = {"flags": 64, "interaction_metadata": metadata} if stored["reader"] else {}
        message = backend.create_message(
            stored["channel"],
            backend.bot_user.id,
            "Old",
            components=stored["components"],
            **private,
        )
        dms = {person.user.dm_channel.id: person.id for person in self.people}
        reader = stored["reader"] or dms.get(stored["channel"])
        people = [person for person in self.people if reader in (None, person.id)]
        return ResponseMessage(self.env, message), people

    def old_message(self, prefix, person=None):
        """The latest stored message with such a control, which this person or anyone can tap."""
        for stored in reversed(self.description["messages"]):
            if f'"custom_id": "{prefix}' in json.dumps(stored["components"]):
                message, people = self.repost(stored)
                if person in people or (person is None and people == self.people):
                    return message
        raise LookupError(prefix)


@asynccontextmanager
async def opened(release, folder):
    description = json.loads(release.read_text(encoding="utf-8"))
    database = shutil.copyfile(release.with_suffix(".db"), folder / "slowplay.sqlite3")
    env = simcord.Env(create_bot(folder / "unused.sqlite3"), shard_count=1, settle_timeout=60)
    env.backend.advance_clock(description["seconds"] - env.now().timestamp() + 1)
    simcord_adapter.settle_quickly()
    await env.start()
    try:
        world = StoredWorld(env, database, description)
        await world.restart()
        yield world
    finally:
        await env.bot.close()
        simcord_adapter.leave_context(env)
        await env.shutdown()
