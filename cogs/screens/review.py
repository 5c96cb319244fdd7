"""A finished game with all its secrets open: the seed, the record and the replay."""

from collections.abc import Sequence

import msgspec

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button
from cogs.messages.message import Card, Document, Message
from cogs.screens import parts
from hosting.model.players import Player
from hosting.model.table import Table
from hosting.results.record import Record
from hosting.results.replay import Frame

LONG_STEP = 10


def details(table: Table, record: Record) -> Message:
    assert table.dice is not None
    facts = [f"**Seed:** `{record.seed}`", f"**Its SHA-256 hash:** `{record.seed_hash}`"]
    if table.dice.message_id:
        where = f"{table.guild_id}/{table.dice.channel_id}/{table.dice.message_id}"
        link = f"[this message](https://discord.com/channels/{where})"
        facts.append(f"The hash was posted before this seed's first roll, in {link}.")
    if record.earlier_seeds:
        facts.append("The table was restored from a backup, so the record has earlier seeds too.")
    facts.append(
        f"To check all {record.roll_count} rolls and draws, save the record and run "
        "`slowplay verify` on it. Whoever runs the bot could read the seed during the game."
    )
    saved = msgspec.json.format(msgspec.json.encode(record), indent=0)
    document = Document(f"{record.game}-{record.table}.json", saved, "The game's record")
    return Message(
        f"**{text.full_title(table)}**",
        cards=[Card(text.lines(*facts), "Details")],
        document=document,
    )


def frame(table: Table, frames: Sequence[Frame], number: int, player: Player) -> Message:
    game, last = table.game, len(frames) - 1
    number = min(number, last)
    state, entries, *_ = frames[number]

    def standing(seat: int) -> str:
        view = game.view(state, seat)
        facts = text.lines(game.status(view, seat), game.secrets(view) if game.secrets else "")
        return f"**{text.name(table, seat)}** · {text.named(table, facts)}"

    steps = {"⏮ Start": -last, "◀ Back": -1, "Next ▶": 1, f"+{LONG_STEP}": LONG_STEP, "End ⏭": last}
    targets = [(label, min(max(number + step, 0), last)) for label, step in steps.items()]
    buttons = [
        Button(label, to.Replay(table.id, at, index), disabled=at == number)
        for index, (label, at) in enumerate(targets)
    ]
    return parts.assemble(
        f"**Replay of {text.full_title(table)}** · step {number + 1} of {len(frames)}",
        [text.opened(table, entry) for entry in entries if not entry.minor],
        parts.board(table, game.view(state, None), text_only=player.text_only),
        Card(text.lines(*map(standing, range(len(table.seats))))),
        [buttons],
    )
