"""A player's private panel, the same in a DM and behind Play.

The picture, the question and the answers fit one phone screen. All else goes above the picture.
"""

from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import ROWS, Button, Row, in_rows
from cogs.messages.message import AMBER, Card, Message
from cogs.screens import calls, challenges, conditions, foretelling, lessons, orders, parts, phone
from cogs.screens.answers import START, Bookmark, Space, lay_out
from cogs.screens.result import result
from hosting.actions import turns
from hosting.model.challenges import Challenge
from hosting.model.log import Entry
from hosting.model.outbox import Letter
from hosting.model.reasons import Ended, Turn
from hosting.model.table import Status, Table
from hosting.model.tournaments import Tournament
from rules.engine import Offer, Seat, count, sentence_case
from rules.engine.rehearsal import Rehearsal

LOST_CHANNEL = (
    "I cannot post in this table's channel, so play goes on by DM. "
    "A moderator can unlock it, let me post there, or use `/tables move`."
)


class Occasion(NamedTuple):
    """What a panel shows apart from the table itself."""

    recap: Sequence[Entry] = ()
    notices: Sequence[str] = ()
    bookmark: Bookmark = START
    next_table: int | None = None
    news: str = ""
    in_server: bool = False
    tournament: Tournament | None = None
    """The table's once it is over, like `challenge`."""
    challenge: Challenge | None = None
    hint: foretelling.Hint = foretelling.Hint()


def for_dm(letter: Letter) -> Message:
    table, seat = letter.lead.table, letter.lead.table.seat_of(letter.via.id)
    if table.state is None or seat is None:
        line, buttons = calls.news(letter.lead)
        return Message(line, rows=in_rows(buttons))
    unsaid = (each for each in letter.buzzes if not isinstance(each.reason, Turn | Ended))
    news = text.lines(*(calls.news(each).line for each in unsaid))
    notice = LOST_CHANNEL if table.posts.refused else ""
    return panel(
        table, seat, Occasion(letter.entries, [notice], news=news, tournament=letter.tournament)
    )


def panel(table: Table, seat: Seat, occasion: Occasion) -> Message:
    if conditions.is_broken(table):
        return conditions.broken(table)
    if table.status is Status.OVER:
        return _finished(table, seat, occasion)
    obstacle, match, draft = turns.obstacle(table, seat), table.match, table.match.draft(seat)
    extras = {} if obstacle else {offer.decision.name: offer for offer in match.extras(seat)}
    view, offer, bookmark = draft.view, draft.offer, occasion.bookmark
    if bookmark.extra in extras:
        view, offer = match.view(seat), extras[bookmark.extra]
    elif bookmark.extra:
        bookmark = START
    buttons = [*_onward(occasion), *conditions.buttons(table, seat), *_side(table, seat, extras)]
    reference = parts.reference_row(table, view)
    notices = text.lines(*(f"> {notice}" for notice in occasion.notices if notice))
    if offer is None or obstacle:
        awaited = obstacle or f"Waiting for {parts.awaited(table, table.waiting_seats)}."
        card = Card(text.lines(notices, conditions.notes(table), awaited))
        marked, rows = None, in_rows(buttons)
    else:
        question = text.named(table, offer.decision.question(view))
        coaching = occasion.hint.short or _lesson(table, seat, offer)
        asked = text.lines(notices, _warning(table, view), coaching, question)
        hint = [Button("Hint", to.Hint(table.id))] if table.traits.coached else []
        side = in_rows([*_undo(table, seat, bookmark.back), *hint, *buttons])
        always = orders.for_this_question(table, seat, offer)[: max(0, ROWS - 3 - len(side))]
        below: list[Row] = [*always, *side]
        used = phone.PICTURE + phone.rows_height([*below, reference])
        space = Space(asked, ROWS - 1 - len(below), phone.SCREEN - used)
        prefix = to.Move(table.id, table.seats[seat].counter)
        answers = lay_out(table, prefix, view, offer, bookmark, space)
        card = Card(text.lines(asked, answers.notes), colour=AMBER)
        marked, rows = answers.marked, [*answers.rows, *below]
    pitch = table.game.pitch
    standing = text.paragraphs(
        parts.roster(table, view, seat),
        text.lines(parts.secrets(table, view), _note(table, seat)),
        conditions.notes(table) if marked else "",
        f"🎯 {pitch.goal} Scoring: {pitch.scoring}" if table.is_learning(seat) else "",
        occasion.hint.whole,
    )
    return parts.assemble(
        text.lines(occasion.news, headline(table, seat)),
        _story(table, seat, occasion, draft),
        parts.board(table, view, marked, text_only=table.people[seat].text_only),
        card,
        [*rows, reference][:ROWS],
        standing=standing,
        cut_story=True,
    )


def confirmation(table: Table, seat: Seat, preview: Rehearsal, confirm: to.Move) -> Message:
    """The finished move, up to its first roll or revelation, and one tap to make it."""
    trust = to.Move(table.id, confirm.counter, "trust", confirm.subject)
    buttons = [Button("Confirm", confirm, ButtonStyle.success), *_undo(table, seat, START)]
    if confirm.action == "make" and not preview.ends_game:
        buttons.insert(1, Button("Don't ask again", trust))
    return parts.assemble(
        headline(table, seat),
        foretelling.events(table, preview),
        parts.board(table, preview.view, text_only=table.people[seat].text_only),
        Card(foretelling.confirming(table, preview, _order(table, seat, confirm)), colour=AMBER),
        [buttons],
        standing=parts.secrets(table, preview.view),
    )


def headline(table: Table, seat: Seat) -> str:
    to_move = table.seats[seat].wait and not turns.obstacle(table, seat)
    first = calls.your_turn(table, seat) if to_move else f"**{text.title(table)}**"
    facts = (_whereabouts(table), parts.deadline(table, [seat]))
    return text.lines(first, " · ".join(filter(None, facts)))


def _finished(table: Table, seat: Seat, occasion: Occasion) -> Message:
    buttons, notices = _onward(occasion), [_whereabouts(table), *occasion.notices]
    if table.traits.coached:
        buttons.append(Button("Practise again", to.Practise(table.game_id), ButtonStyle.primary))
        buttons.append(Button("Another game", to.PracticeMenu()))
    if challenge := occasion.challenge:
        notices.append(challenges.standing(challenge, table.people[seat].id))
        buttons.append(challenges.scores_button(challenge.week))
    buttons += conditions.slower_games(table, seat)
    if occasion.in_server:
        buttons.append(Button("Find people to play", to.Find(table.game_id)))
    elif not table.traits.public:
        notices.append("To play it with people, use `/find` in your server.")
    story = [text.recounted(table, entry) for entry in occasion.recap if not entry.minor]
    text_only = table.people[seat].text_only
    return result(
        table,
        occasion.tournament,
        story,
        notice=text.lines(*notices),
        buttons=buttons,
        text_only=text_only,
    )


def _story(table: Table, seat: Seat, occasion: Occasion, draft: Rehearsal) -> list[str]:
    """The recap folds to a line once the turn's first choice is made."""
    recap = (entry for entry in occasion.recap if not entry.minor)
    told = [text.recounted(table, entry, by_dm=not occasion.in_server) for entry in recap]
    if table.seats[seat].holder.draft and told:
        told = [f"-# {count(len(told), 'earlier line')} in the Log"]
    return [*told, *foretelling.events(table, draft)]


def _order(table: Table, seat: Seat, confirm: to.Move) -> str:
    if confirm.action != "order":
        return ""
    menu_id, _, value = (confirm.subject or "").partition("=")
    menus = (each for each in table.match.order_menus(seat) if each.id == menu_id)
    return next((f"“{each.title}: {each.values[value]}”" for each in menus), "")


def _warning(table: Table, view: object) -> str:
    warning = table.game.warning(view)
    return f"⚠️ {text.named(table, warning)}" if warning else ""


def _whereabouts(table: Table) -> str:
    if table.challenge and table.under_way:
        return f"The weekly challenge, ranked until <t:{table.challenge.end}:f>"
    if not table.traits.public:
        return sentence_case(text.purpose(table))
    return f"{text.escaped(table.name) or 'Played'} in {text.place(table)}"


def _note(table: Table, seat: Seat) -> str:
    note = table.seats[seat].holder.note
    return f"📝 {text.escaped(note)}" if note else ""


def _lesson(table: Table, seat: Seat, offer: Offer) -> str:
    """Each kind of question is explained to a learner until they have answered it once."""
    decision, answered = offer.decision, table.seats[seat].holder.answered_kinds
    is_new = table.is_learning(seat) and decision.name not in answered
    return f"📖 {decision.lesson}" if is_new and decision.lesson else ""


def _undo(table: Table, seat: Seat, back: Bookmark | None) -> list[Button]:
    """Undo steps back through the screens of one question first, and then through the draft."""
    own = table.seats[seat]
    if back is None and not own.holder.draft:
        return []
    return [Button("Undo", to.Undo(table.id, own.counter, str(back or "")))]


def _onward(occasion: Occasion) -> list[Button]:
    if occasion.next_table is None:
        return []
    return [Button("My next game ▶", to.Play(occasion.next_table), ButtonStyle.success)]


def _side(table: Table, seat: Seat, extras: dict[str, Offer]) -> list[Button]:
    buttons = [
        Button(sentence_case(offer.decision.prompt), to.TurnPanel(table.id, str(Bookmark(name))))
        for name, offer in extras.items()
    ]
    if table.match.order_menus(seat):
        buttons.append(Button("Standing orders", to.Orders(table.id)))
    if table.is_learning(seat):
        buttons += lessons.button(table.game, "Lesson")
    note = Button("Note", to.Note(table.id))
    return [*buttons, challenges.scores_button(table.challenge) if table.challenge else note]
