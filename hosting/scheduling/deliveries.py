"""Sending the next letter that is due at one place, and storing what came of it."""

import logging
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from cachetools import LRUCache

from hosting.actions import endings, moderation, receipts
from hosting.model import reasons, routes
from hosting.model.errors import Cause, Fault, NoSuchTable, TryLater, Undeliverable, trace
from hosting.model.outbox import Item, Letter, Owed, Recipient, Sent, Subject, To
from hosting.model.players import DAY, Player
from hosting.model.service_clock import Reading
from hosting.model.table import Ending, Table
from hosting.model.table_parts import NOBODY, Venue
from hosting.scheduling.messenger import Messenger
from hosting.scheduling.subjects import Subjects
from hosting.storage import avoidances, members, outbox, tables, tournaments
from hosting.storage.database import Connection, StorageError
from hosting.store import Store
from hosting.use_cases.servers import Servers

log = logging.getLogger(__name__)

Outcome = Sent | Undeliverable | TryLater

NEW_DMS, SECONDS_FOR_NEW_DMS = 8, 20
"""Discord blocks a bot that opens DMs quickly, so all but calls to move take turns."""


class Deliveries:
    def __init__(self, store: Store, messenger: Messenger) -> None:
        self._store = store
        self._messenger = messenger
        self._unrecorded: dict[Recipient, tuple[Letter, Outcome]] = {}
        self._dm_opens_at = LRUCache[int, int](100_000)
        self._latest_openings = deque([0] * NEW_DMS, NEW_DMS)

    async def deliver(self, via: Recipient) -> None:
        """What came of a send is kept until it is stored, so a full disk repeats no message."""
        if via not in self._unrecorded:
            items = await self._items_at(via)
            if (letter := routes.next_letter(via, items, self._store.clock.now())) is None:
                return
            self._unrecorded[via] = letter, await self._attempt(letter)
        async with self._store.transaction() as db:
            await self._record(db, *self._unrecorded[via])
        del self._unrecorded[via]

    async def _items_at(self, via: Recipient) -> list[Item]:
        """Those that may go now. What is no longer true is dropped, and the rest are put off."""
        store, clock = self._store, self._store.clock.read()
        async with store.reading() as db:
            owed = await outbox.at(db, via, clock.now)
        if via.to is To.SERVER:  # a thread goes with nothing else, and many may be waiting
            owed = sorted(owed, key=lambda row: row.due_at or 0)[:1]
        items, dropped, put_off = list[Item](), list[Owed](), list[Owed]()
        subjects = Subjects(store)
        for row in owed:
            try:
                item = await self._item(row, await subjects.of(row.reason))
                if not item.holds:
                    dropped.append(row)
                elif later := self._put_off(item, owed, clock):
                    if routes.is_due(row, clock.now):
                        put_off.append(later)
                elif await self._avoids_its_host(item):
                    if isinstance(row.reason, reasons.Invited) and via == item.home:
                        items.append(item._replace(muted=True))
                    else:
                        dropped.append(row)
                elif await self._is_welcome(item):
                    items.append(item)
                else:
                    dropped.append(row)
            except NoSuchTable:
                pass  # it was erased meanwhile
            except TryLater:  # one server's trouble holds up no other's news
                again = routes.after_failure(row, [via], clock.now, passing=True)
                (put_off if again else dropped).append(row)
        if dropped or put_off:
            async with store.transaction() as db:
                await outbox.remove(db, dropped)
                await outbox.put_off(db, put_off)
        return items

    async def _item(self, row: Owed, subject: Subject | None) -> Item:
        if row.recipient.to is not To.PLAYER:
            return Item(row, subject, Player(NOBODY))
        seated = subject.people.values() if isinstance(subject, Table) else ()
        player = next((each for each in seated if each.id == row.recipient.id), None)
        return Item(row, subject, player or await self._store.player(row.recipient.id))

    async def _avoids_its_host(self, item: Item) -> bool:
        if not (isinstance(item.subject, Table) and item.reason.offer):
            return False
        async with self._store.reading() as db:
            return await avoidances.avoids(db, item.player.id, item.subject.host_id)

    async def _is_welcome(self, item: Item) -> bool:
        subject, player_id = item.subject, item.player.id
        if subject and item.reason.offer and item.owed.via.to is To.PLAYER:
            server = await self._store.server(subject.guild_id)
            if player_id in server.barred or server.left_at:
                return False
            invited = isinstance(subject, Table) and player_id in subject.invited
            return await self._messenger.may_see(subject.venue, player_id, invited=invited)
        if not isinstance(table := subject, Table):
            return True
        # Leaving a server sends the bot no event, so it asks before each reminder.
        reminds = isinstance(item.reason, reasons.Turn) and _has_been_reminded(table, player_id)
        if reminds and not await self._messenger.is_member(table.guild_id, player_id):
            await Servers(self._store).note_departure(table.guild_id, player_id)
            return False
        return True

    def _put_off(self, item: Item, here: Sequence[Owed], clock: Reading) -> Owed | None:
        """The row as it is to wait, if it may not go now."""
        row, player = item.owed, item.player
        if row.buzzes and clock.is_quiet_for(player):
            return routes.held_until(row, clock.after_quiet(player, clock.now))
        if row.awaits_others:
            return replace(row, due_at=clock.now + SECONDS_FOR_NEW_DMS)
        if row.via.to is To.PLAYER and not (player.dm_channel_id or row.reason.urgent):
            if player.id not in self._dm_opens_at:
                turn = max(clock.now, self._latest_openings[0] + SECONDS_FOR_NEW_DMS)
                self._latest_openings.append(turn)
                self._dm_opens_at[player.id] = turn
            if (turn := self._dm_opens_at[player.id]) > clock.now:
                return replace(row, due_at=turn)
        return routes.behind_a_failing_post(row, here, clock.now)

    async def _attempt(self, letter: Letter) -> Outcome:
        subject = letter.lead.subject
        about = (
            f"{type(letter.lead.reason).__name__} for {letter.lead.home.to} {letter.lead.home.id}"
        )
        try:
            letter = letter._replace(where=await self._where(letter))
            return await self._messenger.send(await self._with_story(letter))
        except Undeliverable as refusal:
            if refusal.cause is not Cause.DMS_CLOSED:
                log.warning("%s was refused: %s (%s)", about, refusal, refusal.__cause__)
            return refusal
        except TryLater as reason:
            log.warning("%s will be sent later: %s", about, reason)
            return reason
        except StorageError:
            raise
        except Exception as error:
            log.error("%s could not be written\n%s", about, trace(error))
            if isinstance(subject, Table):
                at_fault = error.table_id if isinstance(error, Fault) else subject.id
                async with self._store.change(at_fault) as change:
                    moderation.report_fault(change)
            return TryLater()

    async def _where(self, letter: Letter) -> Venue:
        (to, number), lead = letter.via, letter.lead
        if to is To.PLAYER:
            if not lead.player.takes_dms(self._store.clock.now()):
                raise Undeliverable(Cause.DMS_CLOSED)
            opened = lead.player.dm_channel_id = await self._messenger.open_dm(lead.player)
            return Venue(NOBODY, opened, opened)
        if to is To.TABLE:
            return (
                lead.table if lead.home == letter.via else await self._store.table(number)
            ).venue
        if to is To.CLUB:
            return (await self._store.server(number)).weekly_venue
        if to is To.TOURNAMENT:
            number = (await self._store.tournament(number)).channel_id
        return Venue(lead.subject.guild_id if lead.subject else NOBODY, number, number)

    async def _with_story(self, letter: Letter) -> Letter:
        if not isinstance(table := letter.lead.subject, Table):
            return letter
        if table.ending and table.tournament_id:
            letter = letter._replace(tournament=await self._store.tournament(table.tournament_id))
        if not letter.is_post:
            return letter
        seat = table.seat_of(letter.via.id) if letter.via.to is To.PLAYER else None
        since = table.posts.told_through if seat is None else table.seats[seat].holder.recap_from
        async with self._store.reading() as db:
            return letter._replace(entries=await tables.load_log(db, table, seat, since))

    async def _record(self, db: Connection, letter: Letter, outcome: Outcome) -> None:
        if isinstance(outcome, Sent):
            current = await outbox.remove(db, [each.owed for each in letter.items])
        else:
            current = await self._try_again(db, letter, passing=isinstance(outcome, TryLater))
        # A row that has gone meanwhile may have gone with an erased player.
        items = [each for each in letter.items if each.owed.id in current]
        await self._note_players(db, letter, items, outcome)
        match letter.lead.reason, outcome:
            case reasons.Opening(tournament_id), Sent(message_id=message_id):
                async with self._store.changing_tournament(db, tournament_id) as opened:
                    opened.tournament.post_id = message_id
        for table_id in receipts.awaited_by(letter):
            own = [each for each in items if each.home == Recipient(To.TABLE, table_id)]
            try:
                async with self._store.changing(db, table_id) as change:
                    if isinstance(outcome, Sent):
                        receipts.sent(change, letter, own, outcome)
                    else:
                        receipts.failed(change, own, for_good=isinstance(outcome, Undeliverable))
            except NoSuchTable:
                continue
            except Fault as fault:  # in setting its game up, so there is nothing to pause
                log.error("Table %d could not begin\n%s", table_id, trace(fault))
                async with self._store.changing(db, table_id) as change:
                    endings.finish(change, Ending.FAULT)
        if isinstance(letter.lead.reason, reasons.Thread) and not isinstance(outcome, TryLater):
            await self._note_thread(db, letter.lead.table, made=isinstance(outcome, Sent))

    async def _try_again(self, db: Connection, letter: Letter, *, passing: bool) -> set[int]:
        again, given_up = list[Owed](), list[Owed]()
        for item in letter.items:
            row = replace(item.owed, refused=[*item.owed.refused])
            ways = await _routes_for(db, item, letter.items)
            kept = routes.after_failure(row, ways, self._store.clock.now(), passing=passing)
            (again if kept else given_up).append(row)
        return await outbox.put_off(db, again) | await outbox.remove(db, given_up)

    async def _note_players(
        self, db: Connection, letter: Letter, items: Sequence[Item], outcome: Outcome
    ) -> None:
        """Closed DMs get one try a day, and news of lobbies comes once a day."""
        now, lead = self._store.clock.now(), letter.lead.player
        if items and letter.via.to is To.PLAYER and lead.takes_dms(now):
            closed = isinstance(outcome, Undeliverable) and outcome.cause is Cause.DMS_CLOSED
            if not isinstance(outcome, TryLater):
                await members.note_dm(db, lead, retry_at=now + DAY if closed else None)
        calls = [each for each in items if each.reason.unprompted and isinstance(outcome, Sent)]
        for player_id in {each.player.id for each in calls}:
            async with self._store.changing_player(db, player_id) as player:
                player.calls_ignored += 1
                if any(isinstance(each.reason, reasons.NewLobby) for each in calls):
                    player.told_of_lobby_at = now

    async def _note_thread(self, db: Connection, table: Table, *, made: bool) -> None:
        """A round is announced once its tables have their threads, so that it can link to them."""
        if (number := table.tournament_id) is None or not table.venue.awaits_thread:
            return
        if not made or not await tournaments.awaits_threads(db, number):
            async with self._store.changing_tournament(db, number) as change:
                if not made:
                    change.announce(reasons.NoThreads(number))


async def _routes_for(db: Connection, item: Item, company: Sequence[Item]) -> list[Recipient]:
    """A buzz tries its channel and a DM, and then the event's channel or the thread's parent.

    One player's news from one server stays together, so it follows the most urgent of it.
    """
    own, subject = item.owed.recipient, item.subject
    if not item.owed.buzzes or subject is None or not subject.guild_id:
        return [own]
    first = next(
        each
        for each in company
        if each.owed.recipient == own and each.subject and each.subject.guild_id == subject.guild_id
    )
    found = [first.home, item.home, own]
    if isinstance(subject, Table):
        parent_id = subject.venue.parent_id
        if subject.tournament_id is not None:
            parent_id = await tournaments.channel_of(db, subject.tournament_id)
        if parent_id != subject.channel_id:
            found.append(Recipient(To.CHANNEL, parent_id))
    return found


def _has_been_reminded(table: Table, player_id: int) -> bool:
    seat = table.seat_of(player_id)
    wait = None if seat is None else table.seats[seat].wait
    return table.traits.public and wait is not None and wait.reminders > 0
