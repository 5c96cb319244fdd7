"""The lobby, and what speaks for it elsewhere: its advert and its invitations."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button, Option, Row, Select
from cogs.messages.message import AMBER, Card, Message, Picture
from hosting.actions.clocks import PACE
from hosting.actions.lobby import computers, expires_at, menus, starts_at
from hosting.model.messages import Showing
from hosting.model.seats import News
from hosting.model.table import Ending, Status, Table
from hosting.results.record import seed_hash
from rules.engine import AnyGame, Menu, Seat, count, listed


def as_posted(table: Table, showing: Showing) -> Message:
    if showing is Showing.LOBBY:
        return lobby(table)
    return advert(table) if showing is Showing.ADVERT else invitation(table)


def lobby(table: Table) -> Message:
    game, title = table.game, f"**{text.full_title(table)}**"
    if is_open(table):
        seats = text.lines(room(table), _names(table), _guests(table), start_time(table))
        card = Card(
            text.paragraphs(pitch(game), _settings(table), seats),
            f"{game.title}, by {game.designer}",
            AMBER,
        )
        return Message(f"{title} is looking for players.", cards=[card], rows=_controls(table))
    card = Card(text.paragraphs(pitch(game), _settings(table), _names(table)))
    return Message(f"{title} {fate(table)}.", cards=[card] if table.seed else [])


def advert(table: Table) -> Message:
    game, title = table.game, f"**{text.full_title(table)}**"
    picture = Picture(game.folder.joinpath("board.png").read_bytes, f"A board of {game.title}.")
    if not is_open(table):
        where = f" in {text.channel_link(table)}" if table.seed else ""
        return Message(f"{title} {fate(table)}{where}.", picture, rows=[[_rules(table)]])
    facts = text.lines(
        game.pitch.feel, room(table), f"{PACE.values[table.pace]}.", start_time(table)
    )
    return Message(
        f"{title} is looking for players in {text.channel_link(table)}.",
        picture,
        [Card(facts, colour=AMBER)],
        [[_join(table), _rules(table)]],
    )


def invitation(table: Table, pinged: Sequence[int] = ()) -> Message:
    title = f"**{text.full_title(table)}**"
    if not is_open(table):
        return Message(f"{title} {fate(table)}.")
    if not (guests := table.awaited_guests):
        return Message(f"Every invitation to {title} has been answered or withdrawn.")
    what = "a rematch:" if table.rematch_of else "a seat at"
    return Message(
        f"{text.mentions(guests)}, you are invited to {what} {text.whereabouts(table)}.",
        rows=[[_join(table), Button("No, thanks", to.Leave(table.id)), _rules(table)]],
        pings=[each for each in pinged if each in guests],
    )


def with_news(table: Table, story: Sequence[str], buzzed: Sequence[Seat]) -> Message:
    """The lobby as a fresh post, which begins with what those who are buzzed must hear."""
    shown, pings = lobby(table), [table.people[seat].id for seat in buzzed]
    call = f"{text.mentions(pings)}: {news(table, buzzed[0])}" if buzzed else ""
    heading = call if table.status is Status.OVER and call else text.lines(call, shown.content)
    return replace(shown, content=text.lines(heading, text.latest(story, 1000)), pings=pings)


def news(table: Table, seat: Seat) -> str:
    title = f"**{text.full_title(table)}**"
    match table.seats[seat].news:
        case News.LOBBY_READY:
            return f"{title} has enough players, so you can start it."
        case News.LOBBY_EXPIRING:
            expiry = text.timestamp(table.unix(expires_at(table)))
            return f"{title} expires {expiry} unless the game starts."
    return f"{title} {fate(table)}."


def with_a_way_in(sentence: str, table: Table) -> Message:
    way_in = _join(table) if is_open(table) else Button("Watch", to.Play(table.id))
    return Message(sentence, rows=[[way_in]])


def seed_hash_message(table: Table) -> Message:
    """Posted before the seed's first roll, and never edited."""
    assert table.seed is not None
    again = " again, after a restore from a backup" if table.resealing else ""
    return Message(
        f"The dice are sealed{again}.\n"
        f"-# {text.title(table)} · check them afterwards with Details · `{seed_hash(table.seed)}`"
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


def is_open(table: Table) -> bool:
    return table.status is Status.LOBBY and not table.starting


def fate(table: Table) -> str:
    if table.state is not None or table.starting:
        return "has begun"
    return f"{'expired' if table.ending is Ending.LOBBY_EXPIRED else 'was closed'} before it began"


def room(table: Table) -> str:
    short = table.game.seats[0] - len(table.seats)
    prospect = f"{short} more needed" if short > 0 else "the host can start"
    guests = ", closed to all but its guests" if table.closed else ""
    return f"**Seats: {len(table.seats)} of {table.capacity}**{guests}, {prospect}"


def start_time(table: Table) -> str:
    if (moment := starts_at(table)) is None:
        return ""
    short = table.game.seats[0] - len(table.seats)
    fillers = f", with {count(short, 'computer player')} if nobody else comes" if short > 0 else ""
    return f"Starts by itself {text.timestamp(table.unix(moment))}{fillers}."


def _settings(table: Table) -> str:
    return "\n".join(
        f"**{menu.title}:** {menu.values[value]}. {menu.note_on(value)}".strip()
        for menu, value in menus(table)
    )


def _names(table: Table) -> str:
    host = table.seat_of(table.host_id)
    return "\n".join(
        f"- {text.escaped(occupant.name)}{' (host)' * (seat == host)}"
        for seat, occupant in enumerate(table.seats)
    )


def _guests(table: Table) -> str:
    guests = table.awaited_guests
    return f"Invited: {listed(f'<@{each}>' for each in guests)}" if guests else ""


def _join(table: Table) -> Button:
    return Button("Join", to.Join(table.id), ButtonStyle.primary)


def _rules(table: Table) -> Button:
    return Button("Rules", to.Rules(table.game_id))


def _controls(table: Table) -> list[Row]:
    number, by_itself = len(computers(table)), table.starts_itself
    seating = [_join(table), Button("Leave", to.Leave(table.id)), _rules(table)]
    seating += [Button("Open to all", to.OpenToAll(table.id))] * table.closed
    hosting = [
        Button("Start", to.Start(table.id), ButtonStyle.success),
        Button("Add computer", to.AddComputer(table.id, number + 1)),
        Button("Add strong computer", to.AddStrongComputer(table.id, number + 1)),
        *[Button("Remove computer", to.RemoveComputer(table.id, number - 1))] * bool(number),
        Button(
            "Don't start by itself" if by_itself else "Let it start by itself",
            to.StartByItself(table.id, not by_itself),
        ),
    ]
    selects = (menu_select(m, value, to.SetOption(table.id, m.id)) for m, value in menus(table))
    return [seating, hosting, *selects]
