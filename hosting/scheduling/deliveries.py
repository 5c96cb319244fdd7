"""Sending a table's owed post, DM or edits, and storing what came of it."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from hosting.actions import catching_up, outbox, posted
from hosting.actions.outbox import OwedMessage
from hosting.model.errors import Cause, TryLater, Undeliverable
from hosting.model.jobs import Deliver
from hosting.model.messages import CHANNEL, EDITS, Posted, Showing
from hosting.model.players import DAY, Player
from hosting.model.table import Status, Table
from hosting.scheduling.messenger import Messenger
from hosting.service import Hosting

log = logging.getLogger(__name__)

Outcome = Callable[[Table], None]


class Deliveries:
    def __init__(self, hosting: Hosting, messenger: Messenger) -> None:
        self._hosting = hosting
        self._messenger = messenger
        self._unrecorded: dict[Deliver, Outcome] = {}

    async def deliver(self, job: Deliver) -> None:
        """What came of a send is kept until it is stored, so a full disk repeats no message."""
        if job not in self._unrecorded:
            table = await self._hosting.table(job.table_id)
            due_at = table.delivery(job.destination).due_at
            if due_at is None or due_at > table.now:
                return
            send = self._edit if job.destination == EDITS else self._send
            self._unrecorded[job] = await send(OwedMessage(table, job.destination, ()))
        async with self._hosting.change(job.table_id) as table:
            self._unrecorded[job](table)
        del self._unrecorded[job]

    async def _send(self, owed: OwedMessage) -> Outcome:
        table, destination, _ = owed
        if destination == CHANNEL:
            player, reader, since = None, None, table.delivery(CHANNEL).told_through
        elif player := table.people.get(destination):
            reader, since = destination, table.seats[destination].recap_from
        else:
            return partial(outbox.sent, owed=owed)
        owed = owed._replace(entries=await self._hosting.log(table, reader, since))
        try:
            async with minding_dms(self._hosting, player):
                return partial(_sent, owed=owed, message_id=await self._messenger.send(owed))
        except Undeliverable as refusal:
            if refusal.cause is not Cause.DMS_CLOSED:
                log.warning("A message for table %d was refused: %s", table.id, refusal)
            return partial(_refused, owed=owed)
        except TryLater as reason:
            log.warning("A message for table %d will be sent later: %s", table.id, reason)
            return partial(outbox.failed, owed=owed)

    async def _edit(self, owed: OwedMessage) -> Outcome:
        done: list[Posted] = []
        lost: list[Posted] = []
        conclude = outbox.settle
        for each in posted.stale(owed.table):
            try:
                await self._messenger.edit(owed.table, each)
                done.append(each)
            except Undeliverable:
                lost.append(each)
            except TryLater:
                conclude = outbox.failed
                break

        def record(table: Table) -> None:
            posted.edited(table, owed.table, done, lost)
            conclude(table, owed)

        return record


@asynccontextmanager
async def minding_dms(hosting: Hosting, player: Player | None) -> AsyncIterator[None]:
    """Around a DM to the player: closed DMs get one try a day."""
    if player is None:
        yield
        return
    if not player.takes_dms(hosting.clock.now()):
        raise Undeliverable(Cause.DMS_CLOSED)
    erasures = hosting.erasures
    try:
        yield
    except Undeliverable as refusal:
        if refusal.cause is Cause.DMS_CLOSED:
            async with hosting.change_player_unless_erased(player.id, erasures) as stored:
                stored.dms_closed, stored.dms_retry_at = True, hosting.clock.now() + DAY
        raise
    if player.dms_closed:
        async with hosting.change_player_unless_erased(player.id, erasures) as stored:
            stored.dms_closed = False


def _sent(table: Table, owed: OwedMessage, message_id: int) -> None:
    outbox.sent(table, owed)
    shown = owed.table
    if owed.gives_seed_hash:
        catching_up.note_seed_hash(table, owed, message_id)
    elif owed.destination == CHANNEL and shown.status is Status.LOBBY:
        posted.note(table, shown.channel_id, message_id, Showing.LOBBY, shown)
    elif owed.destination == CHANNEL and posted.has_conditions(shown):
        posted.note(table, shown.channel_id, message_id, Showing.CONDITIONS, shown)


def _refused(table: Table, owed: OwedMessage) -> None:
    outbox.refused(table, owed)
    if owed.gives_seed_hash and owed.table.channel_id == table.channel_id:
        catching_up.note_seed_hash(table, owed, None)
