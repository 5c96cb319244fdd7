"""The one editor for every game's standing orders."""

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import ROWS, Button, Row
from cogs.messages.message import Card, Message
from cogs.screens.answers import START
from cogs.screens.lobby import menu_select
from hosting.model.table import Table
from rules.engine import Seat

MENUS_A_PAGE = ROWS - 1


def editor(table: Table, seat: Seat, showing: str = "") -> Message:
    """The page of menus that holds the one with the id `showing`."""
    menus = table.match.order_menus(seat)
    index = next((at for at, menu in enumerate(menus) if menu.id == showing), 0)
    first = index - index % MENUS_A_PAGE
    notes = ["Orders answer for you, so that nobody waits. Only you can see them."]
    rows: list[Row] = []
    for menu in menus[first : first + MENUS_A_PAGE]:
        value = menu.value_in(table.seats[seat].orders)
        notes.append(
            text.named(table, text.lines(f"**{menu.title}:** {menu.values[value]}", menu.note))
        )
        select = menu_select(menu, value, to.Orders(table.id, menu.id))
        options = [o._replace(label=text.plainly_named(table, o.label)) for o in select.options]
        rows.append(select._replace(options=options))
    buttons = [Button("Done", to.TurnPanel(table.id, str(START)), ButtonStyle.primary)]
    if len(menus) > MENUS_A_PAGE:
        following = next(iter(menus[first + MENUS_A_PAGE :]), menus[0])
        buttons.append(Button("More orders", to.Orders(table.id, following.id)))
    card = Card(text.paragraphs(*notes), "Standing orders")
    return Message(f"**{text.full_title(table)}**", cards=[card], rows=[*rows, buttons])
