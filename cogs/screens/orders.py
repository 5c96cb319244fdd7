"""The one editor for every game's standing orders."""

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import ROWS, Button, Option, Row, Select
from cogs.messages.message import Card, Message
from cogs.screens.answers import START
from cogs.screens.lobby import menu_select
from hosting.model.table import Table
from rules.engine import Offer, Seat

MENUS_A_PAGE = ROWS - 1


def editor(table: Table, seat: Seat, showing: str = "") -> Message:
    """The page of menus that holds the one with the id `showing`."""
    menus = table.match.order_menus(seat)
    index = next((at for at, menu in enumerate(menus) if menu.id == showing), 0)
    first = index - index % MENUS_A_PAGE
    notes = ["Orders answer for you, so that nobody waits. Only you can see them."]
    rows: list[Row] = []
    for menu in menus[first : first + MENUS_A_PAGE]:
        value = menu.value_in(table.seats[seat].holder.orders)
        notes.append(
            text.named(
                table, text.lines(f"**{menu.title}:** {menu.values[value]}", menu.note_on(value))
            )
        )
        rows.append(_named(table, menu_select(menu, value, to.Orders(table.id, menu.id))))
    buttons = [Button("Done", to.TurnPanel(table.id, str(START)), ButtonStyle.primary)]
    if len(menus) > MENUS_A_PAGE:
        following = next(iter(menus[first + MENUS_A_PAGE :]), menus[0])
        buttons.append(Button("More orders", to.Orders(table.id, following.id)))
    card = Card(text.paragraphs(*notes), "Standing orders")
    return Message(f"**{text.full_title(table)}**", cards=[card], rows=[*rows, buttons])


def for_this_question(table: Table, seat: Seat, offer: Offer) -> list[Row]:
    """The order that would answer the open question from now on, if there is one."""
    match, own = table.match, offer.decision.order
    for menu in sorted(match.order_menus(seat), key=lambda each: each.id != own) if own else ():
        options = [
            Option(words, value, menu.notes.get(value, ""))
            for value, words in menu.values.items()
            if match.ordered_key(seat, menu.id, value) is not None
        ]
        if options:
            address = to.Always(table.id, table.seats[seat].counter, menu.id)
            return [_named(table, Select("Or answer from now on with…", address, options))]
    return []


def _named(table: Table, select: Select) -> Select:
    options = [o._replace(label=text.plainly_named(table, o.label)) for o in select.options]
    return select._replace(options=options)
