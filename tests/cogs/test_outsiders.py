"""Every command and every kind of button, tried on tables and events by someone with no part.

A new option or address field needs values in `Club.values`, or the test fails.
"""

import itertools
import json
from dataclasses import MISSING, fields
from typing import NamedTuple

import discord
import pytest
from discord import app_commands

from cogs.messages.addresses import Address, Lesson, SaveNote
from console import simcord_adapter
from hosting.model.table import Status
from hosting.model.weeks import Week
from hosting.storage import opening
from tests.cogs.world import stored

PLAYERS = "Quillon", "Zebedee"
NAMES = "Lobbyname", "Livename", "Overname", "Openevent", "Liveevent", "Wonevent"
NOTE = "Keep the windy four"
LEADERBOARD = "/stats", "stats", "sharestats", "/tables report"
"""It belongs to the whole server, so it names players whichever channel they played in."""
OWN_LIST = "/avoid", "unavoid"
"""It gives back the name of whoever the outsider picked."""


class Standpoint(NamedTuple):
    same_server: bool
    sees: bool
    moderator: bool
    rights: dict[str, set[str]]
    """For a command or a verb, the database's tables in which it may change the club's rows."""


STANDPOINTS = {
    "a watcher": Standpoint(
        True,
        True,
        False,
        {"join": {"tables", "seats"}, "enter": {"tournaments"}}
        | {each: {"tables", "seats"} for each in ("/find", "find")},
    ),
    "another server's moderator": Standpoint(False, False, True, {}),
    "a member kept out": Standpoint(True, False, False, {}),
    "a moderator kept out": Standpoint(
        True,
        False,
        True,
        {
            "/tables setup": {"servers"},
            "/tables welcome": {"servers"},
            # A bar can end a game, which those who played it have then finished.
            "/tables bar": {"servers", "tables", "seats", "log", "moves", "tournaments"}
            | {"careers", "players"},
            "/tables unbar": {"servers"},
        },
    ),
}


class Club:
    """A lobby, a live game with secrets, a finished game, and an event at each of its stages."""

    def __init__(self, world, standpoint):
        self.world, self.standpoint = world, standpoint
        self.host, self.guest = self.players = [world.member(name) for name in PLAYERS]
        guild = world.guild if standpoint.same_server else world.env.create_guild()
        allowed = discord.Permissions(manage_threads=standpoint.moderator)
        roles = [guild.create_role("Outsiders", permissions=allowed)]
        self.outsider = guild.add_member(world.env.create_user("Otto"), roles=roles)
        self.elsewhere, self.channels = guild.create_text_channel("elsewhere"), []

    def channel(self):
        kept_out = self.standpoint.same_server and not self.standpoint.sees
        rules = {self.outsider: discord.PermissionOverwrite(view_channel=False)} if kept_out else {}
        self.channels.append(self.world.guild.create_text_channel("club", overwrites=rules))
        return self.channels[-1]

    async def fill(self):
        world = self.world
        world.people += self.players
        await world.open_lobby("blobs", self.channel(), self.host, name=NAMES[0])
        for game, name in zip(("kites", "fruitflies"), NAMES[1:3], strict=True):
            lobby = await world.open_lobby(game, self.channel(), self.host, name=name, seats=2)
            await world.click(self.guest, lobby, "join:")
        await world.take_turns(2, number=3, channel=self.channels[2])
        await world.resign(self.guest, self.channels[2])
        await self.host.slash(self.channels[1], "note", text=NOTE)
        await self.host.slash(self.channels[1], "game pause")

        organiser = world.member("Mo", manage_threads=True)
        for name in NAMES[3:]:
            channel = self.channel()
            await organiser.slash(channel, "event new", game="blobs", format="knockout", name=name)
            post = world.posts(channel)[0]
            for each in self.players:
                await world.click(each, post, "enter:")
            if name != NAMES[3]:
                await organiser.slash(channel, "event start")
        await organiser.slash(channel, "event result", table=5, winner=self.host, reason="Agreed")

        self.tables = [await world.table(number) for number in range(1, 6)]
        lobby, playing, over = Status.LOBBY, Status.PLAYING, Status.OVER
        assert [each.status for each in self.tables] == [lobby, playing, over, playing, over]
        assert await world.hosting.tournaments.won_by(self.host.id, world.guild.id)
        self.places = [*self.channels, *(t for each in self.channels for t in each.threads)]

    def secrets(self):
        live = self.tables[1]
        hands = [live.match.secrets(seat) for seat in live.people]
        assert all(hands)
        return [*hands, NOTE, *(each.dice.seed for each in self.tables if each.under_way)]

    def giveaways(self):
        """Names, numbers, a mention, channels, and boards as pictures and as text."""
        posts = [post for each in self.places for post in self.world.posts(each)]
        boards = {a["description"] for post in posts for a in stored(post).attachments}
        begun = [each for each in self.tables if each.state]
        return [
            *NAMES,
            self.guest.mention,
            *(f"{each.game.title} #{each.id}" for each in self.tables),
            *(each.mention for each in self.places),
            *(each for each in boards if not each.startswith("A board of")),
            *(max(t.game.describe(t.match.view(None)).splitlines(), key=len) for t in begun),
        ]

    def rows(self):
        """All that is the club's. Which of its messages a table keeps true is no part of play."""
        tables, players = len(self.tables), tuple(each.id for each in self.players)
        owned = {
            "tables": f"id <= {tables}",
            **dict.fromkeys(("seats", "log", "moves"), f"table_id <= {tables}"),
            "tournaments": "id <= 3",
            "servers": f"id = {self.world.guild.id}",
            "players": f"id IN {players}",
            "careers": f"player_id IN {players}",
        }
        found = {}
        with opening.read_only(self.world.database) as db:
            for name, condition in owned.items():
                rows = db.execute(f"SELECT * FROM {name} WHERE {condition}")
                kept = [column[0] != "posts" for column in rows.description]
                found[name] = [list(itertools.compress(row, kept)) for row in rows]
        return found

    def values(self, name, table):
        """What to try for an option or a field."""
        seat = next(iter(table.waiting_seats), 0)
        counter, key = table.seats[seat].counter, "none"
        if table.waiting_seats:
            decision, choices = table.match.draft(seat).offer
            key = decision.key(choices[0])
        return {
            **dict.fromkeys(("event", "tournament"), (1, 2, 3)),
            **dict.fromkeys(("player", "member", "entrant", "winner"), (self.host.user,)),
            **dict.fromkeys(("page", "frame", "swing"), (None, 0)),
            "step": (1,),
            "first": (0,),
            "path": ("-",),
            **dict.fromkeys(("text", "reason", "search"), ("Otto was here",)),
            **dict.fromkeys(("game", "games"), ("leaves",)),
            **dict.fromkeys(("allow", "disallow", "results", "to", "forum"), (None,)),
            **dict.fromkeys(("anywhere", "weekly_post", "weekly_channel", "mark"), (None,)),
            "keep": [None, 1],
            "week": [Week.of(table.guild_id, table.clock.unix(table.now)).number],
            **dict.fromkeys(("seats", "name", "thread", "invite_only", "threads"), (None,)),
            **dict.fromkeys(("format", "monthly", "computer", "time_zone"), (None,)),
            **dict.fromkeys(("blank", "bookmark", "back_to", "button", "quiet_hours"), (None,)),
            "table": [table.id],
            "replacing": [table.id],
            "guild": [table.guild_id],
            "newcomer": [self.outsider],
            "players": [self.outsider.mention],
            "choice": [f"{table.id}:{counter}:{key}", key],
            "counter": [counter],
            "subject": [key],
            "action": ["open", "pick", "make", "trust", "order"],
            "seat": [seat],
            "total": [1],
            "days": [1],
            "pace": [None, "1d"],
            "menu": ["pace"],
            "value": ["1d"],
            "setting": ["text_only"],
            "title": ["The board"],
            "on": [False],
            "sure": [True],
            "motion": ["end", "pause"],
            "answer": ["yes", "no"],
            "address": [f"log:{table.id}"],
        }[name]

    def fillings(self, names):
        found = (
            tuple(zip(names, values, strict=True))
            for table in self.tables
            for values in itertools.product(*(self.values(name, table) for name in names))
        )
        return [{k: v for k, v in each if v is not None} for each in dict.fromkeys(found)]

    def commands(self):
        """Discord itself keeps a moderator's commands from other members."""
        outsider, allowed = self.outsider, self.outsider.available_commands(self.elsewhere)
        for command in self.world.env.bot.tree.walk_commands():
            if not isinstance(command, app_commands.Command):
                continue
            name, options = command.qualified_name, command.parameters
            if name not in allowed:
                assert command.root_parent.default_permissions
                assert not self.standpoint.moderator
                continue
            for option in (each.name for each in options if each.autocomplete):
                for named in self.fillings(["table"]) if option == "choice" else [{}]:
                    arguments = self.elsewhere, name, option, ""
                    yield Attempt(f"{name} suggestions", outsider.autocomplete, arguments, named)
            for filled in self.fillings([each.name for each in options]):
                yield Attempt(f"/{name}", outsider.slash, (self.elsewhere, name), filled)
            unnamed = self.fillings([each.name for each in options if each.required])[0]
            in_sight = self.channels[:3] if self.standpoint.sees else []
            for channel in (self.elsewhere, *in_sight):
                yield Attempt(f"/{name}", outsider.slash, (channel, name), unnamed)

    def buttons(self):
        homes = {each.id: each for each in self.places}
        homes = {each.id: homes[each.channel_id] for each in self.tables if self.standpoint.sees}
        for verb, kind in Address._kinds.items():
            if kind.__module__.startswith("console."):  # the demo's, if a test has imported it
                continue
            for filled in self.fillings([each.name for each in fields(kind)]):
                if kind is Lesson and filled["action"] != "pick":
                    continue  # a lesson has no confirmations
                needed = {each.name: 0 for each in fields(kind) if each.default is MISSING}
                address = kind(**needed | {k: getattr(v, "id", v) for k, v in filled.items()})
                assert type(Address.read(str(address))) is kind, address
                data = {"custom_id": str(address), "component_type": 2}
                if kind is SaveNote:
                    field = {"type": 4, "custom_id": "note", "value": "Otto was here"}
                    data["components"] = [{"type": 18, "component": field}]
                home = homes.get(filled.get("table"))
                arguments = self.outsider, home or self.elsewhere, data
                yield Attempt(verb, simcord_adapter.press, arguments, {"privately": not home})


class Attempt(NamedTuple):
    name: str
    make: object
    arguments: tuple
    named: dict

    def __str__(self):
        return f"{self.name} {self.arguments[2:] or ''} {self.named}"


def sent_towards(world, club):
    """All that the bot has said since the last look, except where only the club can read it."""
    theirs = [each.user.dm_channel for each in club.players]
    theirs += [] if club.standpoint.sees else club.places
    private = tuple(f"/channels/{each.id}/" for each in theirs)
    bodies = [each.json for each in world.env.http_requests if not each.path.startswith(private)]
    world.tidy()
    return json.dumps(bodies, ensure_ascii=False, default=str).replace("\xa0", " ")


def among(facts, said):
    return [each for each in facts if json.dumps(each, ensure_ascii=False)[1:-1] in said]


@pytest.mark.parametrize("who", STANDPOINTS)
async def test_an_outsider_changes_nothing_and_learns_nothing(world, who, monkeypatch):
    monkeypatch.setattr("hosting.results.review.SECONDS", 0.05)
    standpoint = STANDPOINTS[who]
    club, faults = Club(world, standpoint), []
    await club.fill()
    secrets, giveaways = club.secrets(), [] if standpoint.sees else club.giveaways()

    world.tidy()
    for player in club.players:
        await player.slash(club.channels[1], "play")
    said = sent_towards(world, club)
    assert among(secrets, said) == secrets[:3], "this test can see a secret"
    assert standpoint.sees or len(among(giveaways, said)) > 1, "and a table"

    attempts = [*club.commands(), *club.buttons()]
    rights = list(standpoint.rights)
    attempts.sort(key=lambda each: rights.index(each.name) if each.name in rights else -1)
    before = club.rows()
    for attempt in attempts:
        await attempt.make(*attempt.arguments, **attempt.named)
        after, said = club.rows(), sent_towards(world, club)
        changed = {name for name in before if before[name] != after[name]}
        if wronged := changed - standpoint.rights.get(attempt.name, set()):
            faults.append(f"{attempt} changed {sorted(wronged)}")
        elif standpoint.sees and not all(row in after["seats"] for row in before["seats"]):
            faults.append(f"{attempt} changed someone else's seat")
        public = standpoint.sees or (standpoint.same_server and attempt.name in LEADERBOARD)
        names = [] if public else PLAYERS[1:] if attempt.name in OWN_LIST else PLAYERS
        if shown := among([*secrets, *giveaways, *names], said):
            faults.append(f"{attempt} showed {shown}")
        before = after
    assert not faults, "\n".join(faults)
