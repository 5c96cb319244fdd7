"""Notices: what a player or a channel is told apart from a table's own posts."""

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button, in_rows
from cogs.messages.message import Message
from cogs.screens import calls, lobby
from hosting.model.messages import Topic
from hosting.model.players import Player
from hosting.model.table import Status
from hosting.scheduling.messenger import Bulletin, Item

MOST_LISTED = 8


def written(bulletin: Bulletin) -> Message:
    items, player, channel_id = bulletin
    if player is None:
        return _for_a_channel(items[0])
    if channel_id is None:
        return _for_a_player(list(items), len(items), player, overheard=False)
    # A channel hears only of tables that its readers can see anyway.
    parent_id = next(each.table.parent_id for each in items if each.table.channel_id == channel_id)
    local = [
        each
        for each in items
        if each.table.channel_id == channel_id
        or (each.table.parent_id == parent_id and not each.table.private)
    ]
    shown = _for_a_player(local, len(items), player, overheard=True)
    # No button here may go stale, so one leads to all of it.
    home = Button("My games", to.MyGames(), ButtonStyle.primary)
    joinable = any(each.notice.topic is Topic.NEW_LOBBY for each in local)
    buttons = [home, *[Button("Open tables", to.OpenTables())] * joinable]
    return Message(f"For <@{player.id}> · {shown.content}", rows=[buttons], pings=[player.id])


def _for_a_channel(item: Item) -> Message:
    notice, table = item
    match notice.topic:
        case Topic.ADVERT:
            return lobby.advert(table)
        case Topic.INVITATION:
            return lobby.invitation(table, list(map(int, notice.detail.split())))
        case Topic.MOVED:
            where = "a private thread" if table.private else text.channel_link(table)
            return Message(f"**{text.full_title(table)}** has moved to {where}.")
    return Message(f"{calls.game_over(table)} · {text.channel_link(table)}")


def _for_a_player(items: list[Item], total: int, player: Player, *, overheard: bool) -> Message:
    items = items[:MOST_LISTED]
    lines = [_line(each, player, overheard) for each in items]
    if total > 1:
        lines = [f"News from {total} of your tables", *(f"- {line}" for line in lines)]
    content = text.pages(lines, 1800)[0]
    buttons = list(dict.fromkeys(filter(None, map(_button, items))))
    rows = in_rows([*buttons, Button("My games", to.MyGames())])
    for guild_id in {each.table.guild_id for each in items if each.notice.topic is Topic.NEW_LOBBY}:
        rows = [*rows, [Button("Stop telling me of new tables", to.Subscribe(guild_id))]][:3]
    return Message(content, rows=rows)


def _line(item: Item, player: Player, overheard: bool) -> str:
    notice, table = item
    match notice.topic:
        case Topic.INVITATION:
            what = "a rematch:" if table.rematch_of else "a seat at"
            return f"You are invited to {what} {text.whereabouts(table)}."
        case Topic.NEW_LOBBY:
            return f"A table has opened: {text.whereabouts(table)}. {table.game.pitch.feel}"
        case Topic.TITLE:
            return f"You are the champion of the {notice.detail}! `/stats` shows your title."
        case Topic.SEAT_LOST:
            return f"{notice.detail} **{text.full_title(table)}**."
    seat = table.seat_of(player.id)
    said = (
        calls.game_over(table)
        if seat is None
        else calls.in_private(table, seat, overheard=overheard)
    )
    return " ".join(said.splitlines()) + text.jump_link(table)


def _button(item: Item) -> Button | None:
    notice, table = item
    if notice.topic in (Topic.INVITATION, Topic.NEW_LOBBY):
        return Button(f"Join #{table.id}", to.Join(table.id), ButtonStyle.primary)
    if notice.topic is not Topic.HELD:
        return None
    verb = {Status.LOBBY: "Lobby", Status.OVER: "Result"}.get(table.status, "Play")
    return Button(f"{verb} #{table.id}", to.Play(table.id), ButtonStyle.primary)
