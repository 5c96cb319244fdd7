"""A finished game with all its secrets open: the seed, the record and the replay."""

from collections.abc import Sequence

import msgspec

from cogs import text
from cogs.controls import Button, address
from cogs.message import Card, Document, Message
from cogs.screens import parts
from hosting.players import Player
from hosting.record import Record
from hosting.replay import Frame
from hosting.table import Table

LONG_STEP = 10


def details(table: Table, record: Record) -> Message:
    where = f"{table.guild_id}/{table.pledge_channel_id}/{table.pledge_id}"
    pledge = f"https://discord.com/channels/{where}"
    facts = text.lines(
        f"**Seed:** `{record.seed}`",
        f"**Its SHA-256 hash:** `{record.seed_hash}`",
        ""
        if table.practice
        else f"The hash was posted before the first roll, in [this message]({pledge}).",
        f"To check all {record.roll_count} rolls and draws, save the record and run "
        "`slowplay verify` on it. Whoever runs the bot could read the seed during the game.",
    )
    saved = msgspec.json.format(msgspec.json.encode(record), indent=0)
    document = Document(f"{record.game}-{record.table}.json", saved)
    return Message(
        f"**{text.full_title(table)}**", cards=[Card(facts, "Details")], document=document
    )


def frame(table: Table, frames: Sequence[Frame], number: int, player: Player) -> Message:
    game, last = table.game, len(frames) - 1
    number = min(number, last)
    state, entries = frames[number]

    def standing(seat: int) -> str:
        view = game.view(state, seat)
        facts = text.lines(game.status(view, seat), game.secrets(view) if game.secrets else "")
        return f"**{text.name(table, seat)}** · {text.named(table, facts)}"

    steps = {"⏮ Start": -last, "◀ Back": -1, "Next ▶": 1, f"+{LONG_STEP}": LONG_STEP, "End ⏭": last}
    targets = [(label, min(max(number + step, 0), last)) for label, step in steps.items()]
    buttons = [
        Button(label, address("replay", table.id, to, index), disabled=to == number)
        for index, (label, to) in enumerate(targets)
    ]
    return parts.assemble(
        f"**Replay of {text.full_title(table)}** · step {number + 1} of {len(frames)}",
        [text.opened(table, entry) for entry in entries if not entry.minor],
        parts.board(table, game.view(state, None), text_only=player.text_only),
        Card(text.lines(*map(standing, range(len(table.seats))))),
        [buttons],
    )
