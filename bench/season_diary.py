"""All that reaches each member of the season's club, and all that they do, as it happens."""

import re
from collections import Counter, defaultdict
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from simcord.results import ResponseMessage

from bench import season_screens as screens
from bench.season_members import Member
from bench.season_screens import Control, controls
from hosting.model.kinds import Kind
from hosting.model.table import Table
from tests.cogs.world import World, silent, stored, words

SEATED_AGAIN = "seated again"


class Heard(NamedTuple):
    at: datetime
    member: Member
    kind: str | None
    """Of the buzz. None for a silent DM."""
    offers_a_game: bool


class Turn(NamedTuple):
    at: datetime
    member: Member
    table: int
    in_challenge: bool


class Seating(NamedTuple):
    at: datetime
    way: str
    table: int


class Diary:
    def __init__(self, world: World, members: list[Member]) -> None:
        self.world, self.members, self.start = world, members, world.env.now()
        known = {each.name: each for each in world.people}
        self.people = {each: known.get(each.name) or world.member(each.name) for each in members}
        self.welcome = None
        self.channel_posts: list[ResponseMessage] = []
        self.challenge_of = None
        """The day of the channel's latest post with a challenge."""
        self.heard: list[Heard] = []
        self.turns: dict[tuple, Turn] = {}
        self.seatings: list[Seating] = []
        self.tried, self.gone = Counter[str](), Counter[str]()
        self.offers_seen = defaultdict[Member, list[datetime]](list)
        self._unread = defaultdict[Member, list[ResponseMessage]](list)
        self._pages = defaultdict[Member, list[tuple[datetime, str]]](list)
        self._dms = {person.user.dm_channel.id: each for each, person in self.people.items()}
        self._by_id = {person.id: each for each, person in self.people.items()}
        world.env.backend.subscribers.append(self._note_message)

    @property
    def now(self) -> datetime:
        return self.world.env.now()

    def take_unread(self, member: Member) -> list[ResponseMessage]:
        return self._unread.pop(member, [])

    def note(self, member: Member, said: str) -> None:
        self._pages[member].append((self.now, f"> {said}"))

    def note_reply(self, member: Member, reply) -> None:
        self.note(member, f"  gets: {_first_line(reply)} {_buttons(reply)}")

    def note_gone(self, member: Member, control: Control) -> None:
        self.gone[control.verb] += 1
        self.note(member, f"would tap [{control.label}], but it has gone")

    def note_offer_seen(self, member: Member) -> None:
        self.offers_seen[member].append(self.now)

    def note_seats(self, way: str, tables: set[int]) -> None:
        self.tried[way] += 1
        self.seatings += [Seating(self.now, way, each) for each in sorted(tables)]

    def note_turns(self, member: Member, table: Table, waits: set[int], panel) -> None:
        in_challenge = table.kind not in (Kind.ORDINARY, Kind.TOURNAMENT)
        for wait in waits:
            self.turns[member, table.id, wait] = Turn(self.now, member, table.id, in_challenge)
        several = "a turn" if len(waits) == 1 else f"{len(waits)} turns"
        self.note(member, f"plays {several} at {table.game.title} #{table.id}")
        if in_challenge or screens.result_of(panel):
            self.note_reply(member, panel)

    def transcript(self, member: Member) -> str:
        zone = ZoneInfo(member.zone)
        lines = [
            f"{member.name}: {member.kind.name}, in {member.zone}"
            f" ({'given' if member.sets_zone else 'not given'} to the bot),"
            f" {'asked' if member.wants_to_hear else 'declined'} to hear"
        ]
        for at, said in self._pages[member]:
            indented = self._in_words(said, zone).replace("\n", "\n" + " " * 22)
            lines.append(f"{self._locally(at, zone):17} {indented}")
        return "\n".join(lines) + "\n"

    def _locally(self, at: datetime, zone: ZoneInfo) -> str:
        local = at.astimezone(zone)
        return f"day {(local.date() - self.start.date()).days} {local:%a %H:%M}"

    def _note_message(self, event: str, payload) -> None:
        if event != "MESSAGE_CREATE":
            return
        env, channel_id = self.world.env, int(payload["channel_id"])
        message = ResponseMessage(env, env.backend.get_message(channel_id, int(payload["id"])))
        if message.ephemeral or stored(message).system_metadata:
            return
        if channel_id == self.world.channel.id:
            self.channel_posts.append(message)
            if controls(message, "challenge"):
                self.challenge_of = self.now.date()
        if stored(message).interaction_metadata:
            return
        if reader := self._dms.get(channel_id):
            self._hear(reader, message, "DM")
        elif not silent(message):
            for pinged in sorted(self.world.pinged_at_first(message)):
                self._hear(self._by_id[pinged], message, f"ping in <#{channel_id}>")

    def _hear(self, member: Member, message, how: str) -> None:
        kind = None if silent(message) else screens.kind_of_buzz(message, self.people[member].id)
        offers = kind == "offer" or screens.offers_a_game(message)
        self.heard.append(Heard(self.now, member, kind, bool(kind) and offers))
        if kind:
            self._unread[member].append(message)
        for line in words(message).splitlines():
            if seated := re.search(r"I have seated you.*?(?<!<)#(\d+)", line):
                self.seatings.append(Seating(self.now, SEATED_AGAIN, int(seated[1])))
        said = f"{words(message).strip()}\n{_buttons(message)}".replace("\n\n", "\n").strip()
        is_panel = not kind and controls(message, "move", "note", "jot")
        is_call = kind == "turn" and said.startswith("Your turn")
        if (is_panel or is_call) and not controls(message, "pace"):
            said = _first_line(message)
        heading = f"BUZZ ({kind}, {how})" if kind else "silent DM"
        self._pages[member].append((self.now, f"{heading}: {said}"))

    def _in_words(self, said: str, zone: ZoneInfo) -> str:
        backend = self.world.env.backend

        def moment(found: re.Match[str]) -> str:
            return self._locally(datetime.fromtimestamp(int(found[1]), zone), zone)

        said = re.sub(r"<@(\d+)>", lambda m: f"@{backend.users[int(m[1])].name}", said)
        said = re.sub(r"<#(\d+)>", lambda m: f"#{backend.channels[int(m[1])].name}", said)
        said = re.sub(r"\[([^\]]*)\]\(https://\S*?\)", r"\1", said)
        return re.sub(r"<t:(\d+):\w>(?: \(<t:\d+:R>\))?", moment, said)


def _first_line(message) -> str:
    return words(message).strip().partition("\n")[0]


def _buttons(message) -> str:
    return " ".join(f"[{each.label}]" for each in controls(message))
