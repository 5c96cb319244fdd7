"""Names, titles and the log, in Discord's markdown."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from hosting.actions.clocks import PACE
from hosting.model.log import Entry
from hosting.model.table import Status, Table
from rules.engine import Seat, count, listed, seat_letter, who
from rules.engine.words import fill_seats

_MARKUP = re.compile(r"([\\*_~|`>#\[\]<:/]|^-)", re.MULTILINE)


def escaped(text: str) -> str:
    """A user's text, unable to format, link or mention."""
    return _MARKUP.sub(r"\\\1", text).replace("@", "@\N{ZERO WIDTH SPACE}")


def folded(typed: str) -> str:
    """Without capitals or accents, for comparing what people type."""
    letters = unicodedata.normalize("NFKD", typed.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each))


def pace(value: str) -> str:
    """For the middle of a sentence."""
    return PACE.values[value].lower()


def title(table: Table) -> str:
    return f"{table.game.title} #{table.id}"


def full_title(table: Table) -> str:
    name = table.name.removeprefix(f"{table.game.title} ") if table.tournament_id else table.name
    return f"{title(table)} · {escaped(name)}" if name else title(table)


def place(table: Table) -> str:
    if table.channel_id:
        return f"<#{table.channel_id}>"
    return f"a coming thread of <#{table.venue.parent_id}>"


def whereabouts(table: Table) -> str:
    where = f"in {place(table)}" if table.traits.public else f"({purpose(table)})"
    return f"**{full_title(table)}** {where}"


def purpose(table: Table) -> str:
    """Of one that is in no channel."""
    if table.challenge is None:
        return "a practice game"
    is_late = table.under_way and not table.is_this_weeks_challenge
    return "an earlier challenge, now unranked" if is_late else "the weekly challenge"


def jump_link(table: Table) -> str:
    url = f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"
    return f" · [jump]({url})" if table.channel_id else ""


def timestamp(moment: int) -> str:
    return f"<t:{moment}:f> (<t:{moment}:R>)"


def days(length: float) -> str:
    if length < 1:
        return "under a day"
    return (
        f"about {count(round(length), 'day') if length < 21 else count(round(length / 7), 'week')}"
    )


def ordinal(place: int) -> str:
    ending = (
        "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    )
    return f"{place}{ending}"


def badge(seat: Seat) -> str:
    """The seat's letter in a circle, as on its marker in the picture."""
    return chr(ord("Ⓐ") + seat)


def mentions(player_ids: Iterable[int]) -> str:
    return listed(f"<@{each}>" for each in player_ids)


def winning(names: Sequence[str]) -> str:
    """'Ann wins', or 'Ann and Bob win'."""
    return f"{listed(names)} {'wins' if len(names) == 1 else 'win'}"


def name(table: Table, seat: Seat, position: int | None = None) -> str:
    """Who holds the seat, or who held it at this line of the log."""
    holder = table.seats[seat].name_at(table.log_length if position is None else position)
    return f"{badge(seat)}\N{NO-BREAK SPACE}{escaped(holder)}"


def named(table: Table, sentence: str, position: int | None = None) -> str:
    """A game's sentence, for a message."""
    return fill_seats(sentence, lambda seat: name(table, seat, position))


def plainly_named(table: Table, sentence: str) -> str:
    """A game's sentence, for a button or a list, where markdown means nothing."""
    return fill_seats(sentence, lambda seat: f"{badge(seat)} {table.seats[seat].holder.name}")


def lettered(sentence: str) -> str:
    """A game's sentence, for alt text, with seats as the picture shows them."""
    return fill_seats(sentence, seat_letter)


def recounted(table: Table, entry: Entry, *, by_dm: bool = False) -> str:
    """An entry as logs and recaps give it. A DM, with no posts to scroll to, mutes none."""
    muted = entry.muted_text if table.status is not Status.OVER and not by_dm else None
    return ("" if entry.audience is None else "🔒 ") + named(
        table, muted or entry.text, entry.position
    )


def opened(table: Table, entry: Entry) -> str:
    """An entry once the game is over, with whose secret it was."""
    reader = "" if entry.audience is None else f"🔒 To {who(entry.audience)}: "
    return named(table, reader + entry.text, entry.position)


def lines(*parts: str) -> str:
    return "\n".join(part for part in parts if part)


def quoted(said: str) -> str:
    return lines(*(f"> {line}" for line in said.splitlines()))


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
