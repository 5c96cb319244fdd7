"""Names, titles and the log, in Discord's markdown."""

import re
from collections.abc import Iterable, Sequence

from hosting.table import Entry, Status, Table
from rules.engine import Seat, seat_letter
from rules.engine.words import fill_seats

_MARKUP = re.compile(r"([\\*_~|`>#\[\]<:/]|^-)")


def escaped(text: str) -> str:
    """A user's text, unable to format, link or mention."""
    return _MARKUP.sub(r"\\\1", text).replace("@", "@\N{ZERO WIDTH SPACE}")


def title(table: Table) -> str:
    return f"{table.game.title} #{table.id}"


def full_title(table: Table) -> str:
    return f"{title(table)} · {escaped(table.name)}" if table.name else title(table)


def channel_link(table: Table) -> str:
    return f"<#{table.channel_id}>"


def whereabouts(table: Table) -> str:
    place = "for practice" if table.practice else f"in {channel_link(table)}"
    return f"**{full_title(table)}** {place}"


def jump_link(table: Table) -> str:
    url = f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"
    return "" if table.practice else f" · [jump]({url})"


def timestamp(moment: int) -> str:
    return f"<t:{moment}:f> (<t:{moment}:R>)"


def badge(seat: Seat) -> str:
    """The seat's letter in a circle, as on its marker in the picture."""
    return chr(ord("Ⓐ") + seat)


def name(table: Table, seat: Seat) -> str:
    return f"{badge(seat)}\N{NO-BREAK SPACE}{escaped(table.seats[seat].name)}"


def named(table: Table, sentence: str) -> str:
    """A game's sentence, for a message."""
    return fill_seats(sentence, lambda seat: name(table, seat))


def plainly_named(table: Table, sentence: str) -> str:
    """A game's sentence, for a button or a list, where markdown means nothing."""
    return fill_seats(sentence, lambda seat: f"{badge(seat)} {table.seats[seat].name}")


def lettered(sentence: str) -> str:
    """A game's sentence, for alt text, with seats as the picture shows them."""
    return fill_seats(sentence, seat_letter)


def recounted(table: Table, entry: Entry) -> str:
    """An entry as logs and recaps give it."""
    muted = entry.muted_text if table.status is not Status.OVER else None
    return ("" if entry.audience is None else "🔒 ") + named(table, muted or entry.text)


def opened(table: Table, entry: Entry) -> str:
    """An entry once the game is over, with whose secret it was."""
    reader = "" if entry.audience is None else f"🔒 To {name(table, entry.audience)}: "
    return reader + named(table, entry.text)


def lines(*parts: str) -> str:
    return "\n".join(part for part in parts if part)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part)


def pages(parts: Iterable[str], limit: int, joiner: str = "\n") -> list[str]:
    """The parts in order, in as few pages as the limit allows."""
    filled: list[str] = []
    for part in parts:
        if filled and len(filled[-1]) + len(joiner) + len(part) <= limit:
            filled[-1] += joiner + part
        else:
            filled.append(part)
    return filled


def latest(story: Sequence[str], limit: int) -> str:
    """As much of the story's end as fits, saying where the rest is."""
    if len(whole := "\n".join(story)) <= limit:
        return whole
    pointer = "*The start of this is in the Log.*"
    kept, room = [], limit - len(pointer)
    for line in reversed(story):
        if (room := room - len(line) - 1) < 0:
            break
        kept.append(line)
    return "\n".join([pointer, *reversed(kept)])
