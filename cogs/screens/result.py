"""How a table ended."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button, in_rows
from cogs.messages.message import GREEN, Card, Message
from cogs.screens import calls, parts, tournaments
from hosting.model.table import Ending, Table
from hosting.model.tournaments import Tournament
from rules.engine import Seat, listed, who

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_CUT_SHORT = {
    Ending.ABANDONED: "Everyone stopped playing, so the game ended.",
    Ending.RULING: "The event's organiser set this result.",
    Ending.RESIGNATION: "The game ended by resignation.",
    Ending.AGREEMENT: "The players agreed to end the game.",
    Ending.FAULT: "The game was ended after a fault in the bot.",
    Ending.MODERATOR: "A moderator ended the game.",
}


def result(
    table: Table,
    tournament: Tournament | None,
    story: Sequence[str],
    *,
    notice: str = "",
    buttons: Sequence[Button] = (),
    pings: Sequence[int] = (),
    text_only: bool = False,
) -> Message:
    view = table.match.view(None)
    heading = text.lines(calls.game_over(table), text.mentions(pings) if pings else "", notice)
    review = [
        Button("Replay", to.Replay(table.id)),
        Button("Review", to.Review(table.id)),
        Button("Details", to.Details(table.id)),
    ]
    if tournament:
        buttons = [*buttons, Button("Standings", to.Standings(tournament.id), ButtonStyle.primary)]
    rows = in_rows([*buttons, *review])
    return parts.assemble(
        heading,
        story,
        parts.board(table, view, text_only=text_only),
        Card(_standings(table), "Result", GREEN),
        rows + parts.reference_rows(table, view),
        pings,
        tournaments.what_comes_next(tournament, table.id) if tournament else "",
    )


def _standings(table: Table) -> str:
    match = table.match
    seats = range(len(table.seats))
    if outcome := match.outcome:
        summary, breakdown = outcome.summary, outcome.breakdown
        stood_in = [who(seat) for seat in outcome.winners if table.seats[seat].forfeit]
        if table.ending is Ending.RULING:
            summary = f"{_CUT_SHORT[Ending.RULING]} On the board it ended so: {summary}"
        elif stood_in:
            summary += (
                f" The computer was playing for {listed(stood_in)}, and a seat that is left to it"
                " places last whatever it scores."
            )
    else:
        assert table.ending is not None
        summary = _CUT_SHORT[table.ending]
        view = match.view(None)
        breakdown = [text.lines(table.game.status(view, s), match.secrets(s)) for s in seats]

    def standing(seat: Seat) -> str:
        place, holder = table.seats[seat].place, table.seats[seat].holder
        line = f"**{text.name(table, seat)}**"
        if table.seats[seat].forfeit or (holder.gave_up and not place):
            why = (
                "the computer had this seat at the end"
                if holder.lapsed
                else "left the game to the computer"
            )
            why = "resigned" if holder.resigned else why
            line += f" ({why}, so last)" if place else f" ({why})"
        elif place:
            line = f"{_MEDALS.get(place, f'{place}th')} {line}"
        return text.lines(line, text.named(table, breakdown[seat]))

    ranked = sorted(seats, key=lambda seat: table.seats[seat].place or 0)
    return text.paragraphs(text.named(table, summary), *map(standing, ranked))
