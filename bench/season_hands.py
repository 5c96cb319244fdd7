"""A member's taps and commands, each of which goes into the diary."""

from contextlib import asynccontextmanager
from random import Random

from bench.season_diary import Diary
from bench.season_members import Member
from bench.season_screens import Control, controls, labelled

MOST_ANSWERS = 5000
"""In one sitting. More means that a panel goes round in circles."""


class Hands:
    def __init__(self, diary: Diary, member: Member) -> None:
        self.diary, self.member, self.world = diary, member, diary.world
        self.person = diary.people[member]

    def is_private(self, message) -> bool:
        return message.ephemeral or message.channel_id == self.person.user.dm_channel.id

    async def tap(self, message, control: Control, *values: str):
        """Returns the reply. There is none if an earlier tap has taken the control away."""
        if all(each.address != control.address for each in controls(message)):
            self.diary.note_gone(self.member, control)
            return None
        async with self._acting(control.verb, f"taps [{control.label}]"):
            result = await self._use(message, control, *values)
        return await self._reply(result, control.verb) or message

    async def command(self, name: str, **options: str):
        typed = " ".join([f"/{name}", *(f"{key}:{value}" for key, value in options.items())])
        async with self._acting(name, f"types {typed}"):
            result = await self.person.slash(self.world.channel, name, **options)
        return await self._reply(result, name)

    async def answer(self, panel, rng: Random) -> None:
        """For as long as the panel asks. The seat's own view stands in for reading the board."""
        world, turns = self.world, set()
        for _ in range(MOST_ANSWERS):
            if not (moves := controls(panel, "move")):
                break
            if confirm := labelled(panel, "Don't ask again") or labelled(panel, "Confirm"):
                await self._use(panel, confirm)
                continue
            table = await world.table(int(moves[0].subject))
            seat = table.seat_of(self.person.id)
            is_current = moves[0].address.split(":")[2] == str(table.seats[seat].counter)
            if not (is_current and table.is_to_move(seat)):
                await self._use(panel, moves[0], *moves[0].values[:1])  # which only redraws it
                continue
            draft = table.match.draft(seat)
            choice = table.game.casual(draft.view, draft.offer, rng)
            await world.reach(self.person, panel, draft.offer.decision.key(choice))
            turns.add(table.seats[seat].waits)
        else:
            raise RuntimeError(f"{self.member.name}'s panel never stops asking: {panel.content}")
        if turns:
            self.diary.note_turns(self.member, table, turns, panel)

    async def _use(self, message, control: Control, *values: str):
        hand = self.world._hand_of(self.person, message)
        if values:
            return await hand.select(message, values, custom_id=control.address)
        return await hand.click(message, custom_id=control.address)

    async def _reply(self, result, verb: str):
        """A follow-up is the answer, unless it is the question of their time zone."""
        reply = result.response
        for each in result.followups:
            if not (zones := controls(each, "setting")):
                reply = each
            elif self.member.sets_zone:
                self.diary.note(self.member, f"picks {self.member.zone}")
                await self._use(each, zones[0], self.member.zone)
        if reply and verb not in ("play", "mygames"):
            self.diary.note_reply(self.member, reply)
        return reply

    @asynccontextmanager
    async def _acting(self, verb: str, said: str):
        """Which seats an act brought is read for the figures alone."""
        self.diary.note(self.member, said)
        if verb not in ("find", "keep", "join", "rematch"):
            yield
            return
        before = await self._tables()
        yield
        self.diary.note_seats(verb, await self._tables() - before)

    async def _tables(self) -> set[int]:
        return set(await self.world.hosting.find.played_by(self.person.id))
