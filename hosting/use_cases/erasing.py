"""Erasing a player, so that neither a crash nor a restore brings them back."""

from contextlib import suppress

from hosting.actions import erasure as forgetting
from hosting.model.errors import NoSuchTable
from hosting.model.jobs import Chore
from hosting.storage import erasure, ledger, members, schedule, tournaments
from hosting.store import Store


async def erase(store: Store, player_id: int) -> None:
    """The ledger is told first."""
    async with store.one_at_a_time("erasure"):
        async with store.reading() as db:
            done = (await schedule.load_service(db)).erasures
        async with store.change_ledger() as entries:
            entries.erased += [""] * (done - len(entries.erased))  # if the last ledger was lost
            entries.erased.append(ledger.mark(player_id))
        await _erase(store, player_id)
        await _note_erased(store, len(entries.erased))


async def finish_erasures(store: Store, marks: list[str], done: int) -> None:
    """Erase again whoever the ledger lists beyond what this database has done."""
    if len(marks) <= done:
        return
    async with store.reading() as db:
        known = await erasure.everyone_known(db)
    outstanding = set(marks[done:])
    for player_id in known:
        if ledger.mark(player_id) in outstanding:
            await _erase(store, player_id)
    async with store.transaction() as db:
        for mark in outstanding:
            await erasure.unname_avoided(db, mark)
    await _note_erased(store, len(marks))


async def _erase(store: Store, player_id: int) -> None:
    """A table at a time, so that nobody else waits long for the database."""
    async with store.reading() as db:
        table_ids = await erasure.tables_naming(db, player_id)
        entered = await tournaments.naming(db, store.clock.read(), player_id)
    for each in entered:
        async with store.change_tournament(each.id) as change:
            forgetting.forget_entrant(change, player_id)
    for table_id in table_ids:
        with suppress(NoSuchTable):
            async with store.transaction() as db:
                async with store.changing(db, table_id, player_id) as at_table:
                    forgetting.forget(at_table)
                if not at_table.table.traits.public:
                    await erasure.drop_table(db, table_id)
    async with store.transaction() as db:
        await erasure.drop_player(db, await members.load_player(db, player_id))


async def _note_erased(store: Store, done: int) -> None:
    async with store.transaction() as db:
        await erasure.note_erasures(db, done)
        await schedule.set_chore(db, Chore.DROP_OLD_PAGES, store.clock.now())
