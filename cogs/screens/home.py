"""`/mygames`: a player's turns, invitations, proposals, events and latest results."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import ROW_WIDTH, Button, clip, in_rows
from cogs.messages.message import AMBER, CONTENT_LIMIT, Card, Message
from cogs.screens import calls, finding, history, lists, parts, preferences, standings, tournaments
from hosting.actions.votes import AIMS
from hosting.model.log import Entry
from hosting.model.players import Player
from hosting.model.table import Status, Table
from hosting.model.tournaments import Tournament
from hosting.model.wishes import Keep
from rules.engine import Seat


def home(
    rows: Sequence[tuple[Table, Entry | None]],
    page: lists.Page[int],
    player: Player,
    entered: Sequence[Tournament],
    on_offer: Sequence[Tournament],
    keeps: Sequence[Keep],
    *,
    in_server: bool,
) -> Message:
    """Each row has what the computer last played for the player there, if anything."""
    onward = [
        Button("Practise", to.PracticeMenu()),
        history.button(player.id),
        *finding.stop(keeps),
    ]
    if in_server:
        onward.insert(0, Button("Find a game", to.Find(), ButtonStyle.success))
    if lapsed := [table for table, _ in rows if _has_lapsed(table, player.id)]:
        back = Button("Take my seats back", to.TakeSeatBack(lapsed[0].id), ButtonStyle.success)
        onward.insert(0, back)
    entered = entered[:ROW_WIDTH]
    offers, enter = tournaments.on_offer(on_offer[: ROW_WIDTH - len(entered)])
    own = [
        f"{standings.title(each)} · {standings.own_standing(each, each.number_of(player.id) or 0)}"
        for each in entered
    ]
    away = preferences.away(player, discord.utils.utcnow())
    heading = text.lines(
        away, "" if rows else "You are at no table.", finding.requests(keeps), *own, offers
    )
    follow = [Button(clip(standings.label(e), 34), to.Standings(e.id)) for e in entered]
    lines, buttons = [], []
    for table, played in rows:
        state, button = _standing(table, player.id)
        if played:
            state += (
                f"\nThe computer last played for you: {clip(text.recounted(table, played), 120)}"
            )
        lines.append(f"{text.whereabouts(table)}{text.jump_link(table)}\n{state}")
        buttons.append(button)
    cards = [
        Card(each, "" if at else page.title("Your tables"), AMBER)
        for at, each in enumerate(text.pages(lines, 2900))
    ]
    pager = parts.pager(page.number, page.total, to.MyGames)
    controls = [*in_rows(buttons), *pager, *in_rows([*follow, *enter]), onward]
    return Message(clip(heading, CONTENT_LIMIT), None, cards, controls)


def _standing(table: Table, player_id: int) -> tuple[str, Button]:
    seat = table.seat_of(player_id)
    if table.status is Status.OVER:
        ended = f"ended <t:{table.clock.unix(table.active_at)}:R>"
        return f"{ended} · {calls.verdict(table)}", Button(f"Result #{table.id}", to.Play(table.id))
    if seat is None:
        return "**you are invited**", Button(
            f"Join #{table.id}", to.Join(table.id), ButtonStyle.success
        )
    mine = table.is_on_call(seat)
    asked = [
        f"**do you agree to {AIMS[motion]}?**"
        for motion, voters in table.proposals.votes.items()
        if seat not in voters
    ]
    style = ButtonStyle.primary if mine or asked else ButtonStyle.secondary
    state = " · ".join([_state(table, seat, mine=mine), *asked])
    return state, Button(f"Play #{table.id}", to.Play(table.id), style)


def _state(table: Table, seat: Seat, *, mine: bool) -> str:
    if mine:
        return " · ".join(filter(None, ["**your turn**", parts.deadline(table, [seat])]))
    if table.is_to_move(seat):
        return "waiting for you to come back"
    lapsed = "the computer has your seat · " if table.seats[seat].holder.lapsed else ""
    return lapsed + lists.condition(table)


def _has_lapsed(table: Table, player_id: int) -> bool:
    seat = table.seat_of(player_id)
    return table.under_way and seat is not None and table.seats[seat].holder.lapsed
