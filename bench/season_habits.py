"""What a member does on a look. The habits are fixed: a change to them ends all comparison.

- They go by what they are shown: their buzzes since the last look, and private replies. On a visit
  they also see the pinned welcome and the channel's last ten posts. They read no silent DM.
- They open whatever a buzz points to, take every turn that they come to, and take a lapsed seat
  back at once. They answer as the casual computer would, and tap "Don't ask again".
- Each offer is decided once, and half are taken: a lobby, an invitation, Rematch, Keep me playing,
  Find, Open tables, a week's challenge, a slower pace, and Start when a buzz asks its host.
- Find is one offer for each result or buzz that has it, and one for a whole visit. On their first
  visit they take it for certain. One time in five they use `/find game:` instead, with any game.
- A seat needs room under the number that they hold, which they count in `/mygames`, with lobbies
  and events' games. Over that number, they tap "Stop keeping me playing" if they see it.
- An event is entered by their kind's figure, room or not. The challenge needs no room either.
- An invitation that they do not take is declined half of the time, and otherwise ignored.
- Half ask to be kept posted, and six in ten give their time zone, each when it is first offered.
"""

from datetime import datetime
from random import Random
from typing import NamedTuple

from bench import season_screens as screens
from bench.season_hands import Hands
from bench.season_screens import Control, controls, labelled
from rules import GAMES
from tests.cogs.world import words

TAKES = 1 / 2
DECLINES = 1 / 2
BY_NAME = 1 / 5
RECENT_POSTS = 10
NEED_NO_ROOM = ("enter", "challenge", "start")


class Offer(NamedTuple):
    key: tuple
    """The same wherever this offer is shown."""
    message: object
    control: Control


class Habits:
    def __init__(self, hands: Hands, seed: int) -> None:
        self.hands, self.member, self.diary = hands, hands.member, hands.diary
        self.dice = f"{seed} {self.member.name}"
        self.rng = Random(self.dice)
        self.decided: set[tuple] = set()
        self.own_tables: set[str] = set()
        self.first_visit: datetime | None = None
        self.offers: list[Offer] = []
        self.opened: set[str] = set()
        self.held: set[str] | None = None

    async def look(self, *, visits: bool) -> None:
        """A buzz that comes while they are looking is seen at once."""
        self.held = None
        await self._read_buzzes()
        if visits:
            await self._visit()
        while self.offers:
            self.rng.shuffle(self.offers)
            self.offers.sort(key=lambda each: each.control.verb in NEED_NO_ROOM)
            await self._decide(self.offers.pop())
            await self._read_buzzes()

    async def _read_buzzes(self) -> None:
        while buzzes := self.diary.take_unread(self.member):
            self.opened.clear()
            for buzz in buzzes:
                shown = [buzz]
                for button in controls(buzz, "play"):
                    if button.subject not in self.opened:
                        shown.append(await self._open(buzz, button))
                await self._see(buzz)
                for lobby in filter(None, shown) if screens.asks_the_host(buzz) else ():
                    for start in controls(lobby, "start"):
                        self._note(("start", buzz.id), lobby, start)

    async def _visit(self) -> None:
        now = self.diary.now
        self.first_visit = self.first_visit or now
        self.diary.note(self.member, "visits the channel")
        for post in [self.diary.welcome, *self.diary.channel_posts[-RECENT_POSTS:]]:
            if self._is_for_others(post):
                continue
            if screens.offers_a_game(post):
                self.diary.note_offer_seen(self.member)
            self._note_offers(post, visit=now)
            await self._ask_to_hear(post)

    def _is_for_others(self, post) -> bool:
        guests_only = labelled(post, "No, thanks") or "closed to all but" in words(post)
        return bool(guests_only) and f"<@{self.hands.person.id}>" not in words(post)

    async def _open(self, message, button: Control):
        self.opened.add(button.subject)
        self.own_tables.add(button.subject)
        if reply := await self.hands.tap(message, button):
            await self._see(reply)
        return reply

    async def _see(self, message) -> None:
        """A buzz or a reply. A post offers any lapsed seat to everyone, so Play comes first."""
        own = self.hands.is_private(message) or not controls(message, "play")
        interrupted = False
        for pace in controls(message, "pace"):
            if self._is_new(key := ("pace", pace.address)) and self._takes(key):
                await self.hands.tap(message, pace, *pace.values[-1:])
                interrupted = True
        for seat in controls(message, "reclaim")[:1] if own else ():
            if reply := await self.hands.tap(message, seat):
                await self._play(reply)
            interrupted = True
        await self._play(message)
        if interrupted and self._is_new(("catch up", self.diary.now)):
            await self._my_games()
        for stop in controls(message, "unkeep") if own else ():
            is_new = self._is_new((stop.address, self.diary.now))
            if is_new and len(await self._holding()) > self.member.kind.holds:
                await self.hands.tap(message, stop)

    async def _play(self, panel) -> None:
        if moves := controls(panel, "move"):
            self.own_tables.add(moves[0].subject)
            await self.hands.answer(panel, self.rng)
            self.held = None
        if table := screens.result_of(panel):
            self.own_tables.add(table)
        self._note_offers(panel)
        await self._ask_to_hear(panel)
        if moves and (onward := labelled(panel, "My next game ▶")):
            await self._open(panel, onward)

    async def _my_games(self) -> None:
        """Its standing buttons are no new offer: they came here to weigh one."""
        home = await self.hands.command("mygames")
        tables = [each for each in controls(home, "play") if each.label.startswith("Play")]
        self.own_tables |= {each.subject for each in tables}
        self.held = {each.subject for each in tables}
        self.decided |= {(verb, home.id) for verb in ("find", "keep", "lobbies")}
        for waiting in (each for each in tables if each.urgent):
            await self._open(home, waiting)
        await self._see(home)

    async def _holding(self) -> set[str]:
        while self.held is None:
            await self._my_games()
        return self.held

    async def _ask_to_hear(self, message) -> None:
        for button in controls(message, "subscriptions") if self.member.wants_to_hear else ():
            if self._is_new(("subscriptions",)):
                await self.hands.tap(message, button)

    def _note_offers(self, message, visit: datetime | None = None) -> None:
        result = screens.result_of(message)
        is_own = result in self.own_tables
        occasion = result if is_own else message.id
        # A plain Find comes before one that names a game.
        shown = sorted(controls(message, *screens.OFFERS_A_GAME), key=lambda e: bool(e.subject))
        for control in shown:
            match control.verb:
                case "rematch" | "keep" if result and not is_own:
                    continue
                case "join" | "enter" | "rematch" | "keep":
                    which = control.subject
                case "challenge":
                    which = self.diary.challenge_of
                case "find":
                    which = visit or occasion
                case _:
                    which = occasion
            self._note((control.verb, which), message, control)

    def _note(self, key: tuple, message, control: Control) -> None:
        if self._is_new(key):
            self.offers.append(Offer(key, message, control))

    def _is_new(self, key: tuple) -> bool:
        is_new = key not in self.decided
        self.decided.add(key)
        return is_new

    def _takes(self, key: tuple, chance: float = TAKES) -> bool:
        """An event or a challenge gets the same answer whatever else the season has brought."""
        return Random(f"{self.dice} {key}").random() < chance

    async def _decide(self, offer: Offer) -> None:
        key, message, control = offer
        chance = self.member.kind.enters if control.verb == "enter" else TAKES
        wanted = key == ("find", self.first_visit) or self._takes(key, chance)
        if wanted and control.verb not in NEED_NO_ROOM:
            held = await self._holding()
            seated = control.verb == "join" and control.subject in held
            wanted = len(held) < self.member.kind.holds and not seated
        if wanted:
            await self._take(message, control)
        elif control.verb == "join":
            await self._turn_down(message, control.subject)

    async def _take(self, message, control: Control) -> None:
        self.held = None
        if control.verb == "find" and self.rng.random() < BY_NAME:
            reply = await self.hands.command("find", game=self.rng.choice(list(GAMES)))
        else:
            reply = await self.hands.tap(message, control)
        if reply is None or not self.hands.is_private(reply):
            return
        if control.verb != "challenge":
            self.decided.add(("find", reply.id))
        await self._see(reply)

    async def _turn_down(self, message, table: str) -> None:
        """A lobby's own Leave is no answer to an invitation."""
        for button in controls(message, "leave"):
            declines = button.subject == table and button.label.startswith("No, thanks")
            if declines and self.rng.random() < DECLINES and table not in await self._holding():
                await self.hands.tap(message, button)
