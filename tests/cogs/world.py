"""A server on SimCord, and people who use the bot as they would on Discord."""

import json
from contextlib import asynccontextmanager
from random import Random

import discord
import simcord
from simcord.results import ResponseMessage

from bot import create_bot
from console import simcord_adapter
from hosting.actions import turns
from hosting.model.players import Person
from hosting.model.table_parts import Venue
from rules import GAMES
from tests.hosting.club import choose_casually, here

NAMES = ["Ann", "Bob", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana"]


def stored(message):
    """SimCord's live record of a message."""
    return simcord_adapter.live_record(message)


def controls(message, prefix=""):
    found = [control for row in message.components for control in row["components"]]
    return [each for each in found if each["custom_id"].startswith(prefix)]


def labels(message, prefix=""):
    return [control.get("label") for control in controls(message, prefix)]


def words(message):
    """All that can be read in a message."""
    cards = (f"{embed.title or ''}\n{embed.description}" for embed in message.embeds)
    return "\n".join([message.content, *cards]).replace("\xa0", " ")


def pinged(message):
    """Those whom it names and is allowed to notify."""
    return set(stored(message).ping_user_ids)


def silent(message):
    return message.flags.suppress_notifications


def answer(result):
    """The private reply to an interaction."""
    reply = next((each for each in result.followups if "time zone," not in each.content), None)
    reply = reply or result.response
    assert reply.ephemeral
    return words(reply)


class World:
    def __init__(self, env, database):
        self.env = env
        self.database = database
        self._first_pings = {}
        env.backend.subscribers.append(self._note_event)
        self.populate()
        self.ann, self.bob, self.cleo, self.dev = self.people[:4]
        self.expected_errors = 0
        self.rng = Random(0)

    def populate(self):
        self.guild = self.env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.people = [self.member(name) for name in NAMES]

    @classmethod
    @asynccontextmanager
    async def running(cls, database):
        env = simcord.Env(create_bot(database), shard_count=1, settle_timeout=12)
        simcord_adapter.settle_quickly()
        await env.start()
        try:
            world = cls(env, database)
            await env.settle()
            yield world
        finally:
            await env.bot.close()
            simcord_adapter.leave_context(env)
            await env.shutdown()

    @property
    def hosting(self):
        return self.env.bot.hosting

    @property
    def store(self):
        return self.hosting._store

    def member(self, name, **permissions):
        role = self.guild.create_role(name, permissions=discord.Permissions(**permissions))
        return self.guild.add_member(self.env.create_user(name), roles=[role])

    async def restart(self):
        await self.env.bot.close()
        simcord_adapter.leave_context(self.env)
        await self.env.restart_bot(create_bot(self.database))

    async def wait(self, *, days=0, hours=0, minutes=0):
        seconds = ((days * 24 + hours) * 60 + minutes) * 60
        while seconds > 0:
            await self.env.advance_time(min(seconds, 86_400))
            seconds -= 86_400

    def check_discord_rules(self):
        backend = self.env.backend
        assert all(interaction.responded for interaction in backend.interactions.values())
        for message in (each for channel in backend.messages.values() for each in channel.values()):
            assert len(message.attachments) <= 1
            for attachment in message.attachments:
                assert 0 < len(attachment["description"]) <= 1024
                assert 0 < attachment["size"] < 10 * 2**20

    def posts(self, channel=None):
        messages = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        return [ResponseMessage(self.env, each) for each in messages if not each.is_ephemeral]

    def dms(self, person):
        return self.posts(person.user.dm_channel)

    def buzzes(self, person):
        """Every message that made this person's phone sound, oldest first."""
        channels = self.env.backend.messages
        posts = [ResponseMessage(self.env, m) for each in channels.values() for m in each.values()]
        heard = (
            post
            for post in posts
            if not (silent(post) or post.ephemeral or stored(post).interaction_metadata)
            and (
                post.channel_id == person.user.dm_channel.id
                or person.id in self.pinged_at_first(post)
            )
        )
        return sorted(heard, key=lambda post: post.id)

    def saw(self, person, said):
        """Whether a reply to this person's own tap began so."""
        messages = (m for each in self.env.backend.messages.values() for m in each.values())
        return any(
            m.is_ephemeral and m.visible_to(person.id) and m.content.startswith(said)
            for m in messages
        )

    def tidy(self):
        """SimCord's logs would make a long run ever slower."""
        self.env.backend.transcript.clear()
        self.env.backend.http_requests.clear()

    def pinged_at_first(self, post):
        """An edit notifies nobody, and takes back no ping."""
        return self._first_pings.get(post.id, ())

    def _note_event(self, event, payload):
        if event == "MESSAGE_CREATE":
            message = self.env.backend.get_message(int(payload["channel_id"]), int(payload["id"]))
            self._first_pings[message.id] = set(message.ping_user_ids)

    def bot_may(self, **permissions):
        guild = self.env.backend.guilds[self.guild.id]
        for role_id in guild.members[self.env.backend.bot_user.id].role_ids:
            allowed = discord.Permissions(guild.roles[role_id].permissions)
            allowed.update(administrator=False, **permissions)
            self.env.backend.edit_role(guild.id, role_id, {"permissions": allowed.value})

    def close_dms(self, person):
        path = f"/channels/{person.user.dm_channel.id}/messages"
        self.env.inject_error("POST", path, status=403, code=50007, times=None)

    def forget_pictures(self):
        self.env.bot.painter._recent.clear()

    def limited_requests(self):
        """Requests that count toward Discord's limit of 50 a second."""
        exempt = ("/interactions/", "/webhooks/")
        return [each for each in self.env.http_requests if not each.path.startswith(exempt)]

    def everything_in(self, messages):
        """Text, controls, alt text and picture bytes."""
        cdn = self.env.backend.cdn
        return [
            (
                words(message),
                json.dumps(message.components),
                [
                    (each["description"], cdn.get(each["url"]))
                    for each in stored(message).attachments
                ],
            )
            for message in messages
        ]

    def _hand_of(self, person, message):
        return person.user if message.channel_id == person.user.dm_channel.id else person

    async def click(self, person, message, target):
        """Tap the button or option with this label, or the first whose address starts so."""
        for control in controls(message):
            for option in control.get("options", ()):
                if option["label"] == target:
                    return await self.select(person, message, control["custom_id"], option["value"])
        control = next(
            each
            for each in controls(message)
            if each.get("label") == target or each["custom_id"].startswith(target)
        )
        return await self._hand_of(person, message).click(message, custom_id=control["custom_id"])

    async def select(self, person, message, prefix, value):
        custom_id = controls(message, prefix)[0]["custom_id"]
        return await self._hand_of(person, message).select(message, [value], custom_id=custom_id)

    async def table(self, number=1):
        with self.env.time_context():
            return await self.hosting.tables.get(number)

    @asynccontextmanager
    async def changing(self, number=1):
        """Change a stored table behind the players' backs, and let the bot react."""
        with simcord_adapter.as_the_bot(self.env):
            async with self.store.change(number) as change:
                yield change
        await self.env.settle()

    async def resign(self, person, channel=None):
        question = (await person.slash(channel or self.channel, "game resign")).response
        await self.click(person, question, "Resign")
        return question

    async def open_lobby(self, game="leaves", channel=None, host=None, **options):
        result = await (host or self.ann).slash(
            channel or self.channel, "game new", game=game, **options
        )
        return result.response

    async def start(self, game="leaves", players=2, **options):
        message = await self.open_lobby(game, seats=players, **options)
        for person in self.people[1:players]:
            await self.click(person, message, "join:")
        return message

    async def start_toy(self, players=2, **options):
        """The toy game is not among the slash command's choices, so its lobby is put there."""
        opening = here(Venue(self.guild.id, self.channel.id, self.channel.id))
        with simcord_adapter.as_the_bot(self.env):
            host = Person(self.ann.id, "Ann")
            table = await self.hosting.lobbies.open_new(GAMES["toy"], host, opening, seats=players)
        async with self.changing(table.id) as change:
            change.table.options = options
        await self.env.settle()
        message = self.posts()[-1]
        for person in self.people[1:players]:
            await self.click(person, message, "join:")

    async def seated(self, number=1):
        """The people at a table, in seat order."""
        by_id = {person.id: person for person in self.people}
        return [by_id[player.id] for player in (await self.table(number)).people.values()]

    async def to_move(self, number=1):
        table = await self.table(number)
        waiting = [player.id for s, player in table.people.items() if table.seats[s].wait]
        return next((person for person in self.people if person.id in waiting), None)

    async def panel(self, person, channel=None):
        return (await self.click(person, self.posts(channel)[-1], "play:")).response

    async def reach(self, person, panel, key, prefix="move:"):
        """Tap through the panel's groups and pages until this choice can be picked, and pick it."""
        tried = set()
        while True:
            ways = {}
            for control in controls(panel, prefix):
                for option in control.get("options", [None]):
                    value = option and option["value"]
                    step = value or ":".join(control["custom_id"].split(":")[-2:])
                    ways[step] = control["custom_id"], value
            if f"pick:{key}" in ways:
                step = f"pick:{key}"
            elif not (
                step := next(
                    (w for w in reversed(ways) if w[:4] == "open" and w not in tried), None
                )
            ):
                await self.click(person, panel, "undo:")
                continue
            tried.add(step)
            custom_id, value = ways[step]
            if value:
                await self.select(person, panel, custom_id, value)
            else:
                await self._hand_of(person, panel).click(panel, custom_id=custom_id)
            if step.startswith("pick"):
                return

    async def choose(self, person, panel, key):
        await self.reach(person, panel, key)
        if "Confirm" in labels(panel):
            await self.click(person, panel, "Confirm")

    async def take_turn(self, number=1, panel=None, channel=None):
        """Whoever is to move plays by buttons, as the computer would."""
        person = await self.to_move(number)
        panel = panel or await self.panel(person, channel)
        table = await self.table(number)
        seat = table.seat_of(person.id)
        wait = table.seats[seat].waits
        while table.seats[seat].wait and table.seats[seat].waits == wait:
            draft = table.match.draft(seat)
            choice = table.game.casual(draft.view, draft.offer, self.rng)
            await self.choose(person, panel, draft.offer.decision.key(choice))
            table = await self.table(number)
        return person, panel

    async def play_out(self, number=1):
        """To its end as the computer would, without the taps."""
        while (await self.table(number)).under_way:
            async with self.changing(number) as change:
                table = change.table
                while waiting := [s for s in table.people if table.seats[s].person_to_move]:
                    if turns.obstacle(table, waiting[0]):
                        break
                    choose_casually(change, waiting[0], self.rng)

    async def take_turns(self, turns, **where):
        for _ in range(turns):
            if await self.to_move(where.get("number", 1)):
                await self.take_turn(**where)
