"""What a stored table must take account of before anyone plays: a changed game, or a restore."""

from contextlib import suppress

from hosting.actions import dice, progress
from hosting.model.changes import Change
from hosting.model.errors import Fault
from hosting.model.log import Entry
from hosting.model.reasons import Panel
from hosting.model.table import Pause


def catch_up(change: Change) -> None:
    table = change.table
    note_whether_installed(change)
    if table.restored:
        _reseed(change)
    if table.under_way and (table.state_version or 0) < table.game.version:
        with suppress(Fault):  # whoever next needs the game will meet it, and pause the table
            _upgrade(change)


def note_whether_installed(change: Change) -> None:
    table = change.table
    if not table.misjudges_its_game:
        return
    if table.is_playable:
        table.pause = None
        change.announce("The game is installed again, so play goes on.")
    else:
        table.pause = Pause.NO_GAME
        change.post()


def _upgrade(change: Change) -> None:
    table, match = change.table, change.table.match
    for upgrade in table.game.upgrades_since(table.state_version or 1):
        for seat in table.people:
            match.orders[seat] = upgrade.orders(match.orders[seat])
        if upgrade.rule_change:
            change.announce(f"A rule has changed. {upgrade.rule_change}")
    drafts = [bool(draft) for draft in match.drafts]
    match.drop_spoilt_drafts()
    for seat, player in table.people.items():
        if drafts[seat] and not match.drafts[seat]:
            word = "An update dropped your half-made turn, which no longer fits. Please redo it."
            change.write(Entry(word, audience=seat))
            table.seats[seat].counter += 1
            change.call(player, Panel(table.id))
    progress.resume_after_upgrade(change)


def _reseed(change: Change) -> None:
    """The old seed may have been published since the backup, so it rolls nothing more."""
    table = change.table
    table.restored = False
    if table.challenge:  # its dice must stay everyone's
        return
    change.announce(
        "The bot was restored from a backup, so this table is back where it stood then. "
        "Any later moves must be made again, and the dice are new."
    )
    if table.dice:
        if table.state is not None:
            table.spent_dice.append(table.dice)
        dice.seal(change)
    for player in () if table.traits.public else table.people.values():
        change.call(player, Panel(table.id))
