"""How a table ended."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs import text
from cogs.controls import Button, Row, address
from cogs.message import GREEN, Card, Message
from cogs.screens import parts
from hosting.table import Ending, Table
from rules.engine import Seat, listed

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_CUT_SHORT = {
    Ending.RESIGNATION: "The game ended by resignation.",
    Ending.AGREEMENT: "The players agreed to end the game.",
    Ending.FAULT: "The game was ended after a fault in the bot.",
    Ending.MODERATOR: "A moderator ended the game.",
}


def result(
    table: Table,
    story: Sequence[str],
    *,
    notice: str = "",
    buttons: Sequence[Button] = (),
    text_only: bool = False,
) -> Message:
    view = table.match.view(None)
    winners = [text.name(table, s) for s, sitter in enumerate(table.seats) if sitter.place == 1]
    verdict = (
        f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}" if winners else "no result"
    )
    heading = text.lines(f"Game over · {text.full_title(table)} · {verdict}", notice)
    review = [Button(name, address(name.lower(), table.id)) for name in ("Replay", "Details")]
    rows: list[Row] = [[*buttons, *review]]
    return parts.assemble(
        heading,
        story,
        parts.board(table, view, text_only=text_only),
        Card(_standings(table), "Result", GREEN),
        rows + parts.reference_rows(table, view),
    )


def rematch_button(table: Table) -> Button:
    return Button("Rematch", address("rematch", table.id), ButtonStyle.primary)


def _standings(table: Table) -> str:
    match = table.match
    seats = range(len(table.seats))
    if outcome := match.outcome:
        summary, breakdown = outcome.summary, outcome.breakdown
    else:
        assert table.ending is not None
        summary = _CUT_SHORT[table.ending]
        view = match.view(None)
        breakdown = [text.lines(table.game.status(view, s), match.secrets(s)) for s in seats]

    def standing(seat: Seat) -> str:
        sitter = table.seats[seat]
        place = _MEDALS.get(sitter.place, f"{sitter.place}th") if sitter.place else ""
        resigned = " (resigned)" if sitter.resigned else ""
        line = f"{place} **{text.name(table, seat)}**{resigned}"
        return text.lines(line.strip(), text.named(table, breakdown[seat]))

    ranked = sorted(seats, key=lambda seat: table.seats[seat].place or 0)
    return text.paragraphs(text.named(table, summary), *map(standing, ranked))
