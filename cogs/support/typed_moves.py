"""`/move`: from what a player types to one of their choices."""

from typing import NamedTuple

from discord import app_commands

from cogs.client import Interaction
from cogs.messages import text
from cogs.messages.controls import SELECT_LENGTH, clip
from cogs.support import access
from hosting.actions import turns
from hosting.model.errors import Refusal
from hosting.model.table import Table
from rules.engine import Seat, listed


class TypedMove(NamedTuple):
    table_id: int
    counter: int
    key: str


async def suggest(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    named = interaction.namespace.table
    try:
        table = await access.table_to_play(interaction, named if isinstance(named, int) else None)
        seat = turns.seat_in_play(table, interaction.user.id)
    except Refusal:
        return []
    prefix = f"{table.id}:{table.seats[seat].counter}"
    return [
        app_commands.Choice(name=clip(label, 100), value=f"{prefix}:{key}")
        for key, label in list(_matching(table, seat, typed).items())[:SELECT_LENGTH]
    ]


async def understand(interaction: Interaction, typed: str, table_id: int | None) -> TypedMove:
    """`typed` is a suggestion's value, or the player's own words."""
    match typed.split(":"):
        case [number, counter, key] if _is_number(number) and _is_number(counter):
            return TypedMove(int(number), int(counter), key)
    table = await access.table_to_play(interaction, table_id)
    seat = turns.seat_in_play(table, interaction.user.id)
    found = _matching(table, seat, typed)
    exact = [key for key, label in found.items() if _squeezed(label) == _squeezed(typed)]
    if len(keys := exact or list(found)) == 1 and _squeezed(typed):
        return TypedMove(table.id, table.seats[seat].counter, keys[0])
    if not found and not table.seats[seat].waiting:
        raise Refusal("It is not your turn. You will be called when it is.")
    labels = list((found or _matching(table, seat, "")).values())
    some = listed([*map(text.escaped, labels[:6]), *["others"] * (len(labels) > 6)], "or")
    problem = "could mean" if found else "is not one of your choices. Try"
    raise Refusal(f"“{text.escaped(typed)}” {problem} {some}. `/play` shows them all.")


def _matching(table: Table, seat: Seat, typed: str) -> dict[str, str]:
    """Labels by key, shortest first, of the choices whose label holds every typed word."""
    draft = table.match.draft(seat)
    offers = [(draft.offer, draft.view)] if draft.offer else []
    offers += [(offer, table.match.view(seat)) for offer in table.match.extras(seat)]
    labels = {
        decision.key(choice): text.plainly_named(table, decision.label(view, choice).text)
        for (decision, choices), view in offers
        for choice in choices
    }
    words = [_squeezed(word) for word in typed.split()]
    found = [pair for pair in labels.items() if all(w in _squeezed(pair[1]) for w in words)]
    return dict(sorted(found, key=lambda pair: len(pair[1])) if words else found)


def _squeezed(words: str) -> str:
    return "".join(filter(str.isalnum, words.casefold()))


def _is_number(digits: str) -> bool:
    return digits.isdecimal() and len(digits) < 16
