"""`/move`: from what a player types to one of their choices. Nothing is guessed."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from discord import app_commands

from cogs.client import Interaction
from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import SELECT_LENGTH, clip
from cogs.screens.answers import START
from cogs.support import access
from hosting.model.errors import Refusal
from hosting.model.table import Table
from rules.engine import AnyDecision, Label, Seat, listed

UNDO = "undo"
_CONFIRMING, _DECLINING = (["confirm"], ["yes"]), ([UNDO], ["no"], ["cancel"])
_FILLERS = {"and", "at", "for", "on", "the", "to", "with"}
_DENIALS = {"no", "not", "don", "never", "without"}


class _Choice(NamedTuple):
    key: str
    label: Label
    decision: AnyDecision


async def suggest(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    named = interaction.namespace.table
    try:
        tables = await _tables_meant(interaction, named if isinstance(named, int) else None)
        seats = [table.seat_in_play(interaction.user.id) for table in tables]
    except Refusal:
        return []
    return [
        app_commands.Choice(
            name=clip(f"{text.title(table)}: {label}" if len(tables) > 1 else label, 100),
            value=f"{table.id}:{table.seats[seat].counter}:{key}",
        )
        for table, seat in zip(tables, seats, strict=True)
        for key, label in _begun(labels(table, seat), typed).items()
    ][:SELECT_LENGTH]


async def understand(interaction: Interaction, typed: str, table_id: int | None) -> to.Move:
    """`typed` is a suggestion's value, or the player's own words."""
    if suggested := re.fullmatch(r"([0-9]{1,15}):([0-9]{1,15}):([^:]*)", typed):
        return to.Move(int(suggested[1]), int(suggested[2]), "pick", suggested[3])
    table, *others = await _tables_meant(interaction, table_id)
    if others:
        waiting = listed(map(text.title, [table, *others]))
        raise Refusal(f"It is your turn at {waiting}. Say which you mean with `table:`.")
    seat = table.seat_in_play(interaction.user.id)
    confirms = _words(typed) in _CONFIRMING
    if shown := interaction.client.unconfirmed.get((table.id, interaction.user.id)):
        if confirms:
            return shown
        if _words(typed) in _DECLINING:
            return to.Move(table.id, shown.counter, "open", str(START))
    offered, keys = labels(table, seat), keys_meant(table, seat, typed)
    if len(keys) == 1:
        return to.Move(table.id, table.seats[seat].counter, "pick", keys[0])
    draft = table.match.draft(seat)
    if confirms and not keys:
        raise Refusal("No move is waiting to be confirmed. `/play` shows how the game stands.")
    if not keys and (unnamed := _fitting(table, _offered(table, seat), typed)):
        act = next(each.decision.prompt for each in _offered(table, seat) if each.key in unnamed)
        raise Refusal(f"Nothing changed. If you mean to {act}, begin with “{act.split()[0]}”.")
    if not keys and draft.offer is None:
        acts = listed((each.decision.prompt for each in table.match.extras(seat)), "or")
        meanwhile = f"You may {acts}: begin with that verb, and give one choice at a time."
        raise Refusal(
            f"It is not your turn. {meanwhile if acts else 'I will call you when it is.'}"
        )
    some = [text.escaped(offered[key]) for key in keys or offered]
    choices = listed([*some[:6], "others"] if len(some) > 6 else some, "or")
    if keys:
        raise Refusal(f"“{text.escaped(typed)}” could mean {choices}. `/play` shows them all.")
    assert draft.offer is not None
    why = text.named(table, draft.offer.decision.why_not(draft.view, _words(typed)))
    raise Refusal(
        f"“{text.escaped(typed)}” is not one of your choices. {why}".strip()
        + f" You are to {draft.offer.decision.prompt}: try {choices}. `/play` shows them all."
    )


def labels(table: Table, seat: Seat) -> dict[str, str]:
    """By key."""
    return {each.key: text.plainly_named(table, each.label.text) for each in _offered(table, seat)}


def keys_meant(table: Table, seat: Seat, typed: str) -> list[str]:
    """An act that nobody waits for must be named by its verb."""
    if (words := _words(typed)) == [UNDO]:
        return [UNDO]
    offered = [
        each
        for each in _offered(table, seat)
        if not each.decision.optional or _words(each.decision.prompt)[0] in words
    ]
    marked = [each.key for each in offered if words and _words(each.label.mark) == words]
    return marked or _fitting(table, offered, typed)


def _offered(table: Table, seat: Seat) -> list[_Choice]:
    draft = table.match.draft(seat)
    offers = [(draft.offer, draft.view)] if draft.offer else []
    offers += [(offer, table.match.view(seat)) for offer in table.match.extras(seat)]
    return [
        _Choice(decision.key(choice), decision.label(view, choice), decision)
        for (decision, choices), view in offers
        for choice in choices
    ]


def _fitting(table: Table, offered: Sequence[_Choice], typed: str) -> list[str]:
    """By the words of the panel, or else by those of the confirmation."""
    shown = {each.key: text.plainly_named(table, each.label.text) for each in offered}
    confirmed = {each.key: text.plainly_named(table, each.label.move) for each in offered}
    verbs = {each.key: each.decision.prompt.split()[0] for each in offered}
    with_verb = {key: f"{verbs[key]} {label}" for key, label in shown.items()}
    return meant(shown, typed) or meant(confirmed, typed) or meant(with_verb, typed)


def meant(offered: dict[str, str], typed: str) -> list[str]:
    """The keys whose label has every typed word, whole and in any order. The closest fit wins."""
    words = _telling(typed) or _words(typed)
    wording = _telling if _telling(typed) else _words
    fitting = {key: own for key, label in offered.items() if _fits(words, own := wording(label))}
    spelt = text.folded(typed).split()
    same_spelling = [key for key in fitting if text.folded(offered[key]).split() == spelt]
    same_words = [key for key, own in fitting.items() if len(own) == len(words)]
    return same_spelling or same_words or list(fitting)


def _fits(typed: list[str], label: list[str]) -> bool:
    if not typed or Counter(typed) - Counter(label):
        return False
    if _DENIALS & set(label) and not _DENIALS & set(typed):
        return False
    if all(map(str.isdecimal, typed)):  # a bare number names nothing from within a sentence
        return len(label) <= len(typed) + 1 or label[: len(typed)] == typed
    return not (_amounts(typed) and _amounts(label)) or _amounts(typed) <= _amounts(label)


def _amounts(words: list[str]) -> set[tuple[str, str]]:
    """Where there are several numbers, the word that each belongs to."""
    if sum(map(str.isdecimal, words)) < 2:
        return set()
    words = [word for word in words if len(word) > 1 or not word.isalpha()]  # a seat's letter
    numbers_first = words[::-1] if words[-1].isdecimal() else words
    return {
        pair for pair in pairwise(numbers_first) if pair[0].isdecimal() and not pair[1].isdecimal()
    }


def _begun(offered: dict[str, str], typed: str) -> dict[str, str]:
    """For suggestions, shortest first: each typed word begins one of the label's."""
    words = _words(typed)
    found = [
        (key, label)
        for key, label in offered.items()
        if all(any(own.startswith(word) for own in _words(label)) for word in words)
    ]
    return dict(sorted(found, key=lambda pair: len(pair[1])) if words else found)


def _telling(typed: str) -> list[str]:
    return [word for word in _words(typed) if word not in _FILLERS]


def _words(typed: str) -> list[str]:
    """A square may be typed with a space in it. A mathematical sign, such as ≈, is a word."""
    joined = re.sub(r"^([a-z]) (\d+)$", r"\1\2", text.folded(typed).strip())
    return re.findall(r"[^\W_]+|[\u2213-\u22ff]", joined)


async def _tables_meant(interaction: Interaction, table_id: int | None) -> list[Table]:
    """Several, if nothing says which of those that wait for the player is meant."""
    find = interaction.client.hosting.find
    if not (table_id or await find.live_in(interaction.channel_id or 0)):
        waiting = await find.waiting_for(interaction.user.id)
        if len(waiting) > 1:
            return [await interaction.client.hosting.tables.get(each) for each in waiting[:5]]
    return [await access.table_to_play(interaction, table_id)]
