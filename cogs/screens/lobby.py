"""The lobby, and what speaks for it elsewhere: its advert and its invitations."""

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button, Option, Row, Select
from cogs.messages.message import AMBER, Card, Message
from cogs.screens import lessons, parts
from hosting.actions.clocks import PACE
from hosting.actions.lobby import computers, starts_at, still_open
from hosting.actions.options import menus
from hosting.model import lengths
from hosting.model.table import Ending, Table
from hosting.model.table_parts import Showing
from rules.engine import AnyGame, Menu, count, listed


def as_posted(table: Table, showing: Showing) -> Message:
    if showing is Showing.LOBBY:
        return lobby(table)
    return advert(table) if showing is Showing.ADVERT else invitation(table)


def lobby(table: Table) -> Message:
    game, title = table.game, f"**{text.full_title(table)}**"
    if table.open_lobby:
        seats = text.lines(room(table), _names(table), _guests(table), start_time(table))
        card = Card(
            text.paragraphs(
                f"{pitch(game)} At this pace, {_length(table)}.", _settings(table), seats
            ),
            f"{game.title}, by {game.designer}",
            AMBER,
        )
        return Message(f"{title} is looking for players.", cards=[card], rows=_controls(table))
    card = Card(text.paragraphs(pitch(game), _settings(table), _names(table)))
    if table.dice:
        return Message(f"{title} {fate(table)}.", cards=[card])
    return Message(f"{title} {fate(table)}.", rows=[[find_another(table)]])


def find_another(table: Table) -> Button:
    return Button("Find a game", to.FindAnother(table.id), ButtonStyle.success)


def advert(table: Table) -> Message:
    game, title = table.game, f"**{text.full_title(table)}**"
    picture = parts.cover(game) if table.is_playable else None
    if not table.open_lobby:
        where = f" in {text.place(table)}" if table.dice else ""
        return Message(f"{title} {fate(table)}{where}.", picture, rows=[[_rules(table)]])
    facts = text.lines(game.pitch.feel, room(table), timing(table), start_time(table))
    return Message(
        f"{title} is looking for players in {text.place(table)}.",
        picture,
        [Card(facts, colour=AMBER)],
        [[_join(table), _rules(table)]],
    )


def invitation(table: Table) -> Message:
    title = f"**{text.full_title(table)}**"
    if not table.open_lobby:
        return Message(f"{title} {fate(table)}.")
    if not (guests := table.awaited_guests):
        return Message(f"Every invitation to {title} has been answered or withdrawn.")
    return Message(
        f"{text.mentions(guests)}, you are {invited_to(table)}.",
        rows=[[_join(table), decline(table), _rules(table)]],
    )


def decline(table: Table) -> Button:
    return Button("No, thanks", to.Leave(table.id))


def invited_to(table: Table) -> str:
    return (
        f"invited to {'a rematch:' if table.rematch_of else 'a seat at'} {text.whereabouts(table)}"
    )


def rematch(table: Table, player_id: int) -> Message:
    where, guests = text.whereabouts(table), table.awaited_guests
    if table.seat_of(player_id) is None:
        way_in = _join(table) if table.admits(player_id) else Button("Watch", to.Play(table.id))
        return Message(f"The rematch is already open: {where}.", rows=[[way_in]])
    waits = f" It waits for {text.mentions(guests)}." if guests else ""
    button = Button("Open the lobby" if table.open_lobby else "Play", to.Play(table.id))
    return Message(f"You have a seat in the rematch: {where}.{waits}", rows=[[button]])


def seed_hash_message(table: Table) -> Message:
    """Posted before the seed's first roll, and never edited."""
    assert table.dice is not None
    again = " again, after a restore from a backup" if table.spent_dice else ""
    return Message(
        f"The dice are sealed{again}.\n"
        f"-# {text.title(table)} · check them afterwards with Details · `{table.dice.hash}`"
    )


def pitch(game: AnyGame) -> str:
    goal, turn, scoring, length, _ = game.pitch
    return f"**Goal:** {goal}\n**A turn:** {turn}\n**Scoring:** {scoring}\n**Length:** {length}."


def menu_select(menu: Menu, value: str, address: to.Address) -> Select:
    options = [
        Option(f"{menu.title}: {words}", each, menu.notes.get(each, ""), each == value)
        for each, words in menu.values.items()
    ]
    return Select(menu.title, address, options)


def fate(table: Table) -> str:
    if table.dice:
        return "has begun"
    if not table.channel_id and not table.venue.awaits_thread:
        return "was closed, as Discord would not make a thread for it"
    if table.ending is Ending.FAULT:
        return "was closed, as a fault in the game kept it from being set up"
    if table.ending is Ending.LOBBY_DECLINED:
        return "was closed, as too few of its players want to play"
    return f"{'expired' if table.ending is Ending.LOBBY_EXPIRED else 'was closed'} before it began"


def room(table: Table) -> str:
    short, seating = table.game.seats[0] - len(table.seats), still_open(table)
    prospect = f"{short} more needed" if short > 0 else "the host can start"
    guests = ", closed to all but its guests" if seating.closed else ""
    return f"**Seats: {len(table.seats)} of {seating.capacity}**{guests}, {prospect}"


def timing(table: Table) -> str:
    return f"{PACE.values[table.pace]}, so it takes {_length(table)}."


def start_time(table: Table) -> str:
    if (moment := starts_at(table)) is None:
        return ""
    short = table.game.seats[0] - len(table.seats)
    fillers = f", with {count(short, 'computer player')} if nobody else comes" if short > 0 else ""
    promised = "" if still_open(table).starts_itself else " `/find` has promised a player that."
    return f"Starts by itself {text.timestamp(table.clock.unix(moment))}{fillers}.{promised}"


def _length(table: Table) -> str:
    measured = still_open(table).measured_days
    return text.days(lengths.usual_days(table.game, len(table.seats), table.pace, measured))


def _settings(table: Table) -> str:
    return "\n".join(
        f"**{menu.title}:** {menu.values[value]}. {menu.note_on(value)}".strip()
        for menu, value in menus(table)
    )


def _names(table: Table) -> str:
    host = table.seat_of(table.host_id)
    return "\n".join(
        f"- {text.escaped(holder.name)}{' (host)' if seat == host else ''}"
        for seat, holder in enumerate(table.holders)
    )


def _guests(table: Table) -> str:
    guests = table.awaited_guests
    return f"Invited: {listed(f'<@{each}>' for each in guests)}" if guests else ""


def _join(table: Table) -> Button:
    return Button("Join", to.Join(table.id), ButtonStyle.primary)


def _rules(table: Table) -> Button:
    return Button("Rules", to.Rules(table.game_id))


def _controls(table: Table) -> list[Row]:
    number, by_itself = len(computers(table)), still_open(table).starts_itself
    seating = [_join(table), Button("Leave", to.Leave(table.id)), _rules(table)]
    seating += lessons.button(table.game, "Learn")
    if still_open(table).closed:
        seating.append(Button("Open to all", to.OpenToAll(table.id)))
    hosting = [
        Button("Start", to.Start(table.id), ButtonStyle.success),
        Button("Add computer", to.AddComputer(table.id, number + 1)),
        Button("Add strong computer", to.AddStrongComputer(table.id, number + 1)),
        Button(
            "Don't start by itself" if by_itself else "Let it start by itself",
            to.StartByItself(table.id, not by_itself),
        ),
    ]
    if number:
        hosting.insert(-1, Button("Remove computer", to.RemoveComputer(table.id, number - 1)))
    selects = (menu_select(m, value, to.SetOption(table.id, m.id)) for m, value in menus(table))
    return [seating, hosting, *selects]
