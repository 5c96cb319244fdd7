"""Sending the notices that are owed to a player, a channel or the operator."""

import logging
from collections.abc import Sequence
from contextlib import suppress

from hosting.actions import lobby, outbox, posted
from hosting.model.errors import TryLater, Undeliverable
from hosting.model.messages import Audience, Notice, Recipient, Showing, Topic, retry_delay
from hosting.model.players import DAY, Player
from hosting.model.table import Status, Table
from hosting.scheduling.deliveries import minding_dms
from hosting.scheduling.messenger import Bulletin, Item, Messenger
from hosting.service import Hosting
from hosting.storage import notices

log = logging.getLogger(__name__)

TRIES_ON_WAKING = 3
_KEPT_TRUE = {Topic.ADVERT: Showing.ADVERT, Topic.INVITATION: Showing.INVITATION}


class Bulletins:
    def __init__(self, hosting: Hosting, messenger: Messenger) -> None:
        self._hosting = hosting
        self._messenger = messenger

    async def send(self, recipient: Recipient) -> None:
        """A player gets all that is owed to them at once, and anyone else one notice at a time."""
        async with self._hosting.database.reading() as db:
            owed = await notices.owed_to(db, recipient)
        now = self._hosting.clock.now()
        if not (due := [each for each in owed if each.due_at <= now]):
            return
        due = owed if recipient.audience is Audience.PLAYER else due[:1]
        try:
            match recipient.audience:
                case Audience.PLAYER:
                    await self._to_player(await self._hosting.player(recipient.id), due)
                case Audience.CHANNEL:
                    await self._to_channel(due[0])
                case Audience.OPERATOR:
                    await self._to_operator(due[0])
        except TryLater as reason:
            await self._try_later(due, reason)
        except Exception:  # a table's own messages will show which of them is at fault
            await self._hand_back_to_tables(due)
            raise

    async def _try_later(self, failed: list[Notice], reason: TryLater) -> None:
        log.warning("A notice will be sent later: %s", reason)
        now = self._hosting.clock.now()
        for each in failed:
            each.due_at, each.failures = now + retry_delay(each.failures), each.failures + 1
        async with self._hosting.transaction() as db:
            await notices.put_off(db, failed)
        await self._hand_back_to_tables([n for n in failed if n.failures >= TRIES_ON_WAKING])

    async def _hand_back_to_tables(self, failed: list[Notice]) -> None:
        """A table that cannot reach its player stops their clock, and tries the other route."""
        for each in failed:
            if each.topic is Topic.HELD:
                async with self._hosting.transaction() as db:
                    await notices.remove(db, [each])
                    async with self._hosting.changing(db, each.table_id or 0) as table:
                        _release(table, each.recipient_id, None)

    async def _to_operator(self, notice: Notice) -> None:
        log.warning("%s", notice.detail)
        with suppress(Undeliverable):
            await self._messenger.tell_operator(notice.detail)
        async with self._hosting.transaction() as db:
            await notices.remove(db, [notice])

    async def _to_channel(self, notice: Notice) -> None:
        (item,), message_id = await self._items([notice]), None
        if notice.topic not in _KEPT_TRUE or _is_open(item.table):
            with suppress(Undeliverable):
                bulletin = Bulletin([item], channel_id=notice.recipient_id)
                message_id = await self._messenger.send_bulletin(bulletin)
        async with self._hosting.transaction() as db:
            await notices.remove(db, [notice])
            if message_id and (showing := _KEPT_TRUE.get(notice.topic)):
                async with self._hosting.changing(db, item.table.id) as table:
                    posted.note(table, notice.recipient_id, message_id, showing, item.table)

    async def _to_player(self, player: Player, owed: list[Notice]) -> None:
        clock = self._hosting.clock
        if (asleep_for := player.after_quiet(clock.unix()) - clock.unix()) > 0:
            for each in owed:
                each.due_at = each.owed_since = clock.now() + asleep_for
            async with self._hosting.transaction() as db:
                await notices.put_off(db, owed)
            return
        items, told = [], []
        for item in await self._items(owed):
            try:
                told += [item] * await self._is_still_news(player, item)
                items.append(item)
            except TryLater as reason:  # one server's trouble holds up no other's news
                await self._try_later([item.notice], reason)
        if _is_one_turn(player, told):
            told = []  # its table will buzz in the usual way, with the board
        elif told:
            await self._send_to(player, told)
        async with self._hosting.transaction() as db:
            await notices.remove(db, [each.notice for each in items])
            for item in items:
                if item.notice.topic is Topic.HELD:
                    async with self._hosting.changing(db, item.table.id) as table:
                        _release(table, player.id, item.table if item in told else None)
            if any(each.notice.topic is Topic.NEW_LOBBY for each in told):
                async with self._hosting.changing_player(db, player.id) as stored:
                    stored.told_of_lobby_at = clock.now()

    async def _send_to(self, player: Player, items: Sequence[Item]) -> None:
        """By DM or, failing that, as a ping in the channel of one of the tables."""
        with suppress(Undeliverable):
            async with minding_dms(self._hosting, player):
                await self._messenger.send_bulletin(Bulletin(items, player))
            return
        for channel_id in dict.fromkeys(each.table.channel_id for each in items):
            with suppress(Undeliverable):
                if channel_id:
                    await self._messenger.send_bulletin(Bulletin(items, player, channel_id))
                    return

    async def _items(self, owed: list[Notice]) -> list[Item]:
        return [Item(each, await self._hosting.table(each.table_id or 0)) for each in owed]

    async def _is_still_news(self, player: Player, item: Item) -> bool:
        table, seat = item.table, item.table.seat_of(player.id)
        match item.notice.topic:
            case Topic.HELD:
                return seat is not None and outbox.has_buzz(table, seat)
            case Topic.INVITATION:
                wanted = player.id in table.awaited_guests
            case Topic.NEW_LOBBY:
                last = player.told_of_lobby_at
                wanted = seat is None and lobby.admits(table, player.id)
                wanted = wanted and (last is None or table.now - last >= DAY)
            case _:
                return True
        server = await self._hosting.server(table.guild_id)
        welcome = wanted and _is_open(table) and player.id not in server.barred
        return welcome and not server.left_at and await self._messenger.may_see(table, player.id)


def _is_open(table: Table) -> bool:
    return table.status is Status.LOBBY and not table.starting


def _is_one_turn(player: Player, items: Sequence[Item]) -> bool:
    if [each.notice.topic for each in items] != [Topic.HELD]:
        return False
    seat = items[0].table.seat_of(player.id)
    return seat is not None and outbox.is_called(items[0].table, seat)


def _release(table: Table, player_id: int, as_told: Table | None) -> None:
    if (seat := table.seat_of(player_id)) is None:
        return
    table.seats[seat].held = False
    if as_told and (told := as_told.seat_of(player_id)) is not None:
        outbox.note_buzzed(table.seats[seat], as_told.seats[told])
