"""How a table ended."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button, in_rows
from cogs.messages.message import GREEN, Card, Message
from cogs.screens import calls, club, parts, tournaments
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
    onward = [*club.after_a_game(table), *buttons]
    if tournament:
        onward.append(Button("Standings", to.Standings(tournament.id), ButtonStyle.primary))
    if table.traits.public:
        onward.append(club.subscribe(table.guild_id))
    rows = in_rows([*onward, *review])
    return parts.assemble(
        heading,
        story,
        parts.board(table, view, text_only=text_only),
        Card(text.lines(_summary(table), _places(table)), "Result", GREEN),
        rows + parts.reference_rows(table, view),
        pings,
        text.paragraphs(
            _breakdown(table),
            tournaments.what_comes_next(tournament, table.id) if tournament else "",
        ),
    )


def _summary(table: Table) -> str:
    assert table.ending is not None
    if table.challenge and table.ending is Ending.ABANDONED:
        return "The week ended before you had moved. `/challenge` has the new one."
    if (outcome := table.match.outcome) is None:
        return _CUT_SHORT[table.ending]
    return text.named(table, f"{outcome.summary} {overruled(table)}".strip())


def overruled(table: Table) -> str:
    """Why the result is not what the board says, if it is not."""
    if (outcome := table.match.outcome) is None or table.ending is Ending.RULING:
        return _CUT_SHORT.get(table.ending or Ending.PLAYED_OUT, "")
    if stood_in := [who(seat) for seat in outcome.winners if table.seats[seat].forfeit]:
        return (
            f"The computer was playing for {listed(stood_in)}, and a seat that is left to it "
            "places last whatever it scores."
        )
    return ""


def _places(table: Table) -> str:
    return " · ".join(_placed(table, seat) for seat in _ranked(table))


def _breakdown(table: Table) -> str:
    match, view = table.match, table.match.view(None)

    def facts(seat: Seat) -> str:
        if match.outcome:
            return match.outcome.breakdown[seat]
        return text.lines(table.game.status(view, seat), match.secrets(seat))

    return text.paragraphs(
        *(
            text.lines(f"**{text.name(table, s)}**", text.named(table, facts(s)))
            for s in _ranked(table)
        )
    )


def _placed(table: Table, seat: Seat) -> str:
    own, name = table.seats[seat], f"**{text.name(table, seat)}**"
    if own.forfeit or (own.holder.gave_up and not own.place):
        why = "left the game to the computer"
        if own.holder.gave_up:
            why = "resigned" if own.holder.resigned else "the computer had this seat at the end"
        return f"{name} ({why}, so last)" if own.place else f"{name} ({why})"
    return f"{_MEDALS.get(own.place, text.ordinal(own.place))} {name}" if own.place else name


def _ranked(table: Table) -> list[Seat]:
    return sorted(range(len(table.seats)), key=lambda seat: table.seats[seat].place or 0)
