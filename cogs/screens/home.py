"""`/mygames`: a player's turns, invitations, proposals, events and latest results."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button, clip, in_rows
from cogs.messages.message import AMBER, Card, Message
from cogs.screens import calls, events, lists, parts
from hosting.actions.votes import AIMS
from hosting.model.table import Status, Table
from hosting.model.tournaments import Tournament
from hosting.use_cases.home import HomeRow
from rules.engine import Seat


def home(
    rows: Sequence[HomeRow],
    page: lists.Page[int],
    player_id: int,
    entered: Sequence[Tournament],
    *,
    in_server: bool,
) -> Message:
    onward = [Button("Find a game", to.Find(), ButtonStyle.success)] * in_server
    onward.append(Button("Practise", to.PracticeMenu()))
    in_events = text.lines(
        *(f"You have entered {events.title(each)} in <#{each.channel_id}>." for each in entered[:5])
    )
    standings = [
        Button(clip(each.name or each.title, 34), to.Standings(each.id)) for each in entered[:5]
    ]
    if not rows:
        return Message(
            text.lines("You are at no table yet.", in_events), rows=[*in_rows(standings), onward]
        )
    lines, buttons = [], []
    for table, played in rows:
        state, button = _standing(table, player_id)
        covered = (
            f"The computer last played for you: {clip(text.recounted(table, played[-1]), 120)}"
            if played
            else ""
        )
        lines.append(
            text.lines(f"{text.whereabouts(table)}{text.jump_link(table)}", state, covered)
        )
        buttons.append(button)
    lapsed = [
        t
        for t, _ in rows
        if t.under_way and (s := t.seat_of(player_id)) is not None and t.seats[s].lapsed
    ]
    if lapsed:
        onward.insert(
            0, Button("Take my seats back", to.TakeSeatBack(lapsed[0].id), ButtonStyle.success)
        )
    pages = text.pages(lines, 2900)
    return Message(
        in_events,
        cards=[
            Card(each, "" if at else page.title("Your tables"), AMBER)
            for at, each in enumerate(pages)
        ],
        rows=[
            *in_rows(buttons),
            *parts.pager(page.number, page.total, to.MyGames),
            *in_rows(standings),
            onward,
        ],
    )


def _standing(table: Table, player_id: int) -> tuple[str, Button]:
    seat = table.seat_of(player_id)
    if table.status is Status.OVER:
        verdict = calls.game_over(table).rsplit(" · ", 1)[-1]
        ended = f"ended <t:{table.unix(table.active_at)}:R>"
        return f"{ended} · {verdict}", Button(f"Result #{table.id}", to.Play(table.id))
    if seat is None:
        return "**you are invited**", Button(
            f"Join #{table.id}", to.Join(table.id), ButtonStyle.success
        )
    mine = table.running and table.seats[seat].person_to_move
    asked = [
        f"**do you agree to {AIMS[motion]}?**"
        for motion, voters in table.votes.items()
        if seat not in voters
    ]
    style = ButtonStyle.primary if mine or asked else ButtonStyle.secondary
    state = " · ".join([_state(table, seat, mine=mine), *asked])
    return state, Button(f"Play #{table.id}", to.Play(table.id), style)


def _state(table: Table, seat: Seat, *, mine: bool) -> str:
    if mine:
        return " · ".join(filter(None, ["**your turn**", parts.deadline(table, [seat])]))
    return "the computer has your seat · " * table.seats[seat].lapsed + lists.condition(table)
