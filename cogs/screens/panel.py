"""A player's private panel, the same in a DM and behind Play."""

import math
import re
from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import ROW_WIDTH, ROWS, Button, in_rows
from cogs.messages.message import AMBER, GREY, Card, Message
from cogs.screens import calls, conditions, parts
from cogs.screens.answers import FEWEST_ROWS, START, Bookmark, lay_out
from cogs.screens.result import result
from hosting.actions import turns
from hosting.actions.outbox import OwedMessage
from hosting.model.log import Entry
from hosting.model.messages import CHANNEL
from hosting.model.table import Status, Table
from rules.engine import Offer, Seat, sentence_case
from rules.engine.rehearsal import Rehearsal

LOST_CHANNEL = (
    "I cannot post in this table's channel, so play goes on by DM. "
    "A moderator can unlock it, let me post there, or use `/tables move`."
)


def for_dm(owed: OwedMessage) -> Message:
    table, seat = owed.table, owed.destination
    news = calls.news(table, seat) if owed.buzzes else ""
    if table.state is None and news:
        return Message(news, rows=[[Button("Open the lobby", to.Play(table.id))]])
    if table.state is None:
        return Message(
            f"I cannot post at {text.whereabouts(table)}, so it cannot start. Once a moderator has "
            "mended that, or used `/tables move`, open `/game board` there and tap Start."
        )
    notice = LOST_CHANNEL if table.delivery(CHANNEL).refused else ""
    return panel(table, seat, owed.entries, [notice], news=news)


def panel(
    table: Table,
    seat: Seat,
    recap: Sequence[Entry],
    notices: Sequence[str] = (),
    bookmark: Bookmark = START,
    next_table: int | None = None,
    *,
    news: str = "",
    in_server: bool = False,
) -> Message:
    if conditions.is_broken(table):
        return conditions.broken(table)
    story = [text.recounted(table, entry) for entry in recap if not entry.minor]
    notice = text.lines(*(f"> {notice}" for notice in notices if notice))
    text_only = table.people[seat].text_only
    onward = (
        [Button("My next game ▶", to.Play(next_table), ButtonStyle.success)] if next_table else []
    )
    if table.status is Status.OVER:
        notice = text.lines(_whereabouts(table), notice)
        if table.practice:
            onward.append(Button("Practise again", to.Practise(table.game_id), ButtonStyle.primary))
        if in_server:
            onward.append(Button("Find people to play", to.Find(table.game_id)))
        elif table.practice:
            notice = text.lines(notice, "To play it with people, use `/find` in your server.")
        return result(table, story, notice=notice, buttons=onward, text_only=text_only)

    obstacle = turns.obstacle(table, seat)
    match, draft = table.match, table.match.draft(seat)
    extras = {} if obstacle else {offer.decision.name: offer for offer in match.extras(seat)}
    offer: Offer | None
    if bookmark.extra in extras:
        view, offer = match.view(seat), extras[bookmark.extra]
    else:
        view, offer, bookmark = draft.view, draft.offer, START if bookmark.extra else bookmark
    buttons = [*onward, *conditions.buttons(table, seat), *_side_buttons(table, seat, extras)]
    reference = parts.reference_rows(table, view)
    if offer is None or obstacle:
        question = obstacle or f"Waiting for {parts.awaited(table, parts.waiting_seats(table))}."
        marked, rows = None, in_rows(buttons)
    else:
        buttons += [Button("Hint", to.Hint(table.id))] * table.practice
        room = ROWS - len(reference) - math.ceil((len(buttons) + 1) / ROW_WIDTH)
        answers = lay_out(table, seat, view, offer, bookmark, max(room, FEWEST_ROWS))
        asked = _emphasised(text.named(table, offer.decision.question(view)))
        question, marked = text.lines(_so_far(table, draft), asked, answers.notes), answers.marked
        rows = [*answers.rows, *in_rows([*_undo_buttons(table, seat, answers.back), *buttons])]
    card = text.paragraphs(
        parts.roster(table, view, seat),
        _secrets(table, view),
        _note(table, seat),
        conditions.notes(table),
        question,
    )
    return parts.assemble(
        text.lines(news, _headline(table, seat), notice),
        story,
        parts.board(table, view, marked, text_only=text_only),
        Card(card, colour=AMBER if marked else GREY),
        [*rows, *reference][:ROWS],
    )


def confirmation(table: Table, seat: Seat, key: str, preview: Rehearsal) -> Message:
    """The finished move, up to its first roll or revelation, and one tap to make it."""
    move = partial(to.Move, table.id, table.seats[seat].counter)
    buttons = [
        Button("Confirm", move("make", key), ButtonStyle.success),
        *[Button("Don't ask again", move("trust", key))] * (not preview.ends_game),
        *_undo_buttons(table, seat, START),
    ]
    warning = "This move ends the game." if preview.ends_game else "Undo ends here."
    question = f"**Confirm: {text.named(table, preview.last_label)}?** {warning}"
    card = text.paragraphs(
        _secrets(table, preview.view), text.lines(_so_far(table, preview), question)
    )
    board = parts.board(table, preview.view, text_only=table.people[seat].text_only)
    return parts.assemble(_headline(table, seat), (), board, Card(card, colour=AMBER), [buttons])


def _headline(table: Table, seat: Seat) -> str:
    to_move = table.seats[seat].waiting and not turns.obstacle(table, seat)
    first = calls.your_turn(table, seat) if to_move else f"**{text.title(table)}**"
    facts = (_whereabouts(table), parts.deadline(table, [seat]))
    return text.lines(first, " · ".join(filter(None, facts)))


def _whereabouts(table: Table) -> str:
    if table.practice:
        return "A practice game"
    return f"{text.escaped(table.name) or 'Played'} in {text.channel_link(table)}"


def _secrets(table: Table, view: object) -> str:
    secrets = table.game.secrets(view) if table.game.secrets else ""
    return text.lines(*(f"🔒 {line}" for line in text.named(table, secrets).splitlines()))


def _note(table: Table, seat: Seat) -> str:
    note = table.seats[seat].note
    return f"📝 {text.escaped(note)}" if note else ""


def _emphasised(question: str) -> str:
    """The sentence that asks stands out from those that explain."""
    sentences = re.split(r"(?<=[.?!]) ", question)
    return " ".join(f"**{s}**" if s.endswith("?") and "**" not in s else s for s in sentences)


def _so_far(table: Table, draft: Rehearsal) -> str:
    story = [f"> {text.named(table, event.text())}" for event in draft.events if not event.minor]
    return text.latest(story, 900)


def _undo_buttons(table: Table, seat: Seat, back: Bookmark | None) -> list[Button]:
    """Undo steps back through the screens of one question first, and then through the draft."""
    occupant = table.seats[seat]
    if back is None and not occupant.draft:
        return []
    return [Button("Undo", to.Undo(table.id, occupant.counter, str(back or "")))]


def _side_buttons(table: Table, seat: Seat, extras: dict[str, Offer]) -> list[Button]:
    buttons = [
        Button(sentence_case(offer.decision.prompt), to.TurnPanel(table.id, str(Bookmark(name))))
        for name, offer in extras.items()
    ]
    if table.match.order_menus(seat):
        buttons.append(Button("Standing orders", to.Orders(table.id)))
    return [*buttons, Button("Note", to.Note(table.id))]
