"""What a stored table must take account of before anyone plays: an upgrade, or a restore."""

from contextlib import suppress

from hosting.actions import lobby, outbox, progress
from hosting.model.errors import Fault
from hosting.model.log import Entry
from hosting.model.messages import CHANNEL
from hosting.model.table import SpentSeed, Table


def catch_up(table: Table) -> None:
    if table.restored:
        _reseed(table)
    if table.under_way and (table.state_version or 0) < table.game.version:
        with suppress(Fault):  # whoever next needs the game will meet it, and pause the table
            _upgrade(table)


def _upgrade(table: Table) -> None:
    match = table.match
    for upgrade in table.game.upgrades_since(table.state_version or 1):
        for seat in table.people:
            match.orders[seat] = upgrade.orders(match.orders[seat])
        if upgrade.rule_change:
            table.announce(f"A rule has changed. {upgrade.rule_change}")
    drafts = [bool(draft) for draft in match.drafts]
    match.drop_spoilt_drafts()
    for seat in table.people:
        if drafts[seat] and not match.drafts[seat]:
            word = "An update dropped your half-made turn, which no longer fits. Please redo it."
            table.write(Entry(word, audience=seat))
            table.seats[seat].counter += 1
            table.owe(seat)
    progress.resume_after_upgrade(table)


def _reseed(table: Table) -> None:
    """The old seed may have been published since the backup, so it rolls nothing more."""
    table.restored = False
    if table.seed is not None:
        if table.state is not None:
            ids = table.hash_message_id or 0, table.hash_channel_id or 0
            table.spent_seeds.append(SpentSeed(table.seed.hex(), *ids, table.rolls))
            table.hash_message_id = table.hash_channel_id = None
            table.resealing = not table.practice
        table.seed = lobby.new_seed()
    table.announce(
        "The bot was restored from a backup, so this table is back where it stood then. "
        "Any later moves must be made again, and the dice are new."
    )
    if table.practice:
        table.owe(*table.people)


def note_seed_hash(table: Table, owed: outbox.OwedMessage, message_id: int | None) -> None:
    """The message that gives the hash has been posted or, with no id, refused."""
    if owed.table.seed != table.seed or not (table.starting or table.resealing):
        return
    table.hash_message_id, table.hash_channel_id = message_id, message_id and owed.table.channel_id
    table.delivery(CHANNEL).told_through = owed.table.delivery(CHANNEL).told_through
    if table.resealing:
        table.resealing = False
        outbox.owe_everyone(table)
    elif message_id or table.tournament_id:
        progress.begin(table)
    else:
        table.seed, table.starts_itself = None, False
