"""A player's private panel, the same in a DM and behind Play."""

import re
from collections.abc import Sequence

from discord import ButtonStyle

from cogs import text
from cogs.controls import ROWS, Button, address, in_rows
from cogs.message import AMBER, GREY, Card, Message
from cogs.screens import parts
from cogs.screens.answers import START, Place, lay_out
from cogs.screens.result import result
from hosting.outbox import Letter
from hosting.table import CHANNEL, Entry, Status, Table
from rules.engine import Offer, Seat
from rules.engine.rehearsal import Rehearsal

LOST_CHANNEL = (
    "I cannot post in this table's channel, so play goes on by DM. "
    "A moderator can check that it is not locked, and that I may send messages there."
)


def for_dm(letter: Letter) -> Message:
    notice = LOST_CHANNEL if letter.table.delivery(CHANNEL).refused else ""
    return panel(letter.table, letter.destination, letter.entries, [notice])


def panel(
    table: Table,
    seat: Seat,
    recap: Sequence[Entry],
    notices: Sequence[str] = (),
    place: Place = START,
) -> Message:
    story = [text.recounted(table, entry) for entry in recap if not entry.minor]
    notice = text.lines(*(f"> {notice}" for notice in notices if notice))
    text_only = table.people[seat].text_only
    if table.status is Status.OVER:
        notice = text.lines(_whereabouts(table), notice)
        return result(table, story, notice=notice, text_only=text_only)

    match, draft = table.match, table.match.draft(seat)
    extras = {offer.decision.name: offer for offer in match.extras(seat)}
    offer: Offer | None
    if place.extra in extras:
        view, offer = match.view(seat), extras[place.extra]
    else:
        view, offer, place = draft.view, draft.offer, START if place.extra else place
    proposal, votes = parts.proposal_to_end(table)
    reference = parts.reference_rows(table, view)
    if offer is None or table.seats[seat].timed_out:
        question, marked = _waiting_for(table), None
        controls = [*_side_buttons(table, seat, extras), *votes]
        rows = [*in_rows(controls), *reference]
    else:
        answers = lay_out(table, seat, view, offer, place, ROWS - 1 - len(reference))
        asked = text.named(table, offer.decision.question(view))
        question = text.lines(_so_far(table, draft), _emphasised(asked), answers.notes)
        marked, back = answers.marked, answers.back
        controls = [*_undo_buttons(table, seat, back), *_side_buttons(table, seat, extras), *votes]
        rows = [*answers.rows, *in_rows(controls), *reference][:ROWS]
    card = text.paragraphs(
        parts.roster(table, view, seat), _secrets(table, view), proposal, question
    )
    return parts.assemble(
        text.lines(_headline(table, seat), notice),
        story,
        parts.board(table, view, marked, text_only=text_only),
        Card(card, colour=AMBER if marked else GREY),
        rows,
    )


def confirmation(table: Table, seat: Seat, key: str, preview: Rehearsal) -> Message:
    """The finished move, up to its first roll or revelation, and one tap to make it."""
    counter = table.seats[seat].counter
    buttons = [
        Button("Confirm", address("move", table.id, counter, "make", key), ButtonStyle.success),
        *_undo_buttons(table, seat, START),
    ]
    if not preview.ends_game:
        buttons.insert(
            1, Button("Don't ask again", address("move", table.id, counter, "trust", key))
        )
    warning = "This move ends the game." if preview.ends_game else "It cannot be undone."
    question = f"**Confirm: {text.named(table, preview.last_label)}?** {warning}"
    card = text.paragraphs(
        _secrets(table, preview.view), text.lines(_so_far(table, preview), question)
    )
    board = parts.board(table, preview.view, text_only=table.people[seat].text_only)
    return parts.assemble(_headline(table, seat), (), board, Card(card, colour=AMBER), [buttons])


def _headline(table: Table, seat: Seat) -> str:
    if decision := table.match.waiting.get(seat):
        first = f"Your turn · {text.title(table)} · {decision.prompt}"
    else:
        first = f"**{text.title(table)}**"
    facts = (_whereabouts(table), parts.deadline(table, [seat]))
    return text.lines(first, " · ".join(filter(None, facts)))


def _whereabouts(table: Table) -> str:
    return f"{text.escaped(table.name) or 'Played'} in {text.channel_link(table)}"


def _waiting_for(table: Table) -> str:
    return f"Waiting for {parts.awaited(table, parts.waiting_seats(table))}."


def _secrets(table: Table, view: object) -> str:
    secrets = table.game.secrets(view) if table.game.secrets else ""
    return text.lines(*(f"🔒 {line}" for line in text.named(table, secrets).splitlines()))


def _emphasised(question: str) -> str:
    """The sentence that asks stands out from those that explain."""
    sentences = re.split(r"(?<=[.?!]) ", question)
    return " ".join(f"**{s}**" if s.endswith("?") and "**" not in s else s for s in sentences)


def _so_far(table: Table, draft: Rehearsal) -> str:
    story = [f"> {text.named(table, event.text())}" for event in draft.events if not event.minor]
    return text.latest(story, 900)


def _undo_buttons(table: Table, seat: Seat, back: Place | None) -> list[Button]:
    """Undo steps back through the screens of one question first, and then through the draft."""
    sitter = table.seats[seat]
    if back is None and not sitter.draft:
        return []
    return [Button("Undo", address("undo", table.id, sitter.counter, back or ""))]


def _side_buttons(table: Table, seat: Seat, extras: dict[str, Offer]) -> list[Button]:
    buttons = [
        Button(text.sentence_case(offer.decision.prompt), address("panel", table.id, Place(name)))
        for name, offer in extras.items()
    ]
    if table.match.order_menus(seat):
        buttons.append(Button("Standing orders", address("orders", table.id)))
    return buttons
