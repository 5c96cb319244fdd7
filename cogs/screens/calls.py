"""The line that buzzes a player. It comes first, which is all that a push notification shows."""

from collections.abc import Sequence

from cogs.messages import text
from cogs.screens import lobby
from hosting.actions import outbox, seating
from hosting.actions.votes import AIMS
from hosting.model.seats import News
from hosting.model.table import Table
from rules.engine import Seat, listed


def in_public(table: Table, buzzed: Sequence[Seat]) -> str:
    """It names those whom it calls, so that it is true for everyone else as well."""
    groups: dict[tuple[str, str], list[int]] = {}
    for seat in sorted(buzzed, key=lambda seat: not outbox.is_called(table, seat)):
        if outbox.is_called(table, seat):
            groups.setdefault(_turn(table, seat), []).append(table.people[seat].id)
        if table.seats[seat].news:
            groups.setdefault(("", news(table, seat)), []).append(table.people[seat].id)
    return text.lines(
        *(
            f"{call}, {text.mentions(ids)} · {rest}" if call else f"{text.mentions(ids)}: {rest}"
            for (call, rest), ids in groups.items()
        )
    )


def in_private(table: Table, seat: Seat, *, overheard: bool = False) -> str:
    """Where others can read it, it says nothing of a half-made turn."""
    called = outbox.is_called(table, seat)
    turn = " · ".join(_turn(table, seat, in_private=not overheard)) if called else ""
    return text.lines(turn, news(table, seat))


def your_turn(table: Table, seat: Seat) -> str:
    return " · ".join(_turn(table, seat, in_private=True))


def news(table: Table, seat: Seat) -> str:
    occupant, title = table.seats[seat], text.title(table)
    if occupant.news is None or table.state is None:
        return lobby.news(table, seat) if occupant.news else ""
    kept = "the computer has your seat until you take it back"
    return {
        News.PROPOSAL: f"A player wants to {listed(AIMS[each] for each in table.votes)} at {title}."
        " Do you agree?",
        News.LAPSED: f"At {title}, {kept}.",
        News.ABSENT: f"You missed your turn at {title}"
        f"{f', and {kept}' * occupant.lapsed}. Unless you tap something within a day, "
        "all your games will go on without you. One tap takes every seat back.",
        News.FAULT: f"{title}, which you host, is paused by a fault in the bot.",
    }.get(occupant.news, game_over(table))


def game_over(table: Table) -> str:
    winners = [text.name(table, seat) for seat in table.winners]
    verdict = f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}"
    unwon = "nobody wins" if table.seats[0].place else "no result"
    return f"Game over · {text.full_title(table)} · {verdict if winners else unwon}"


def _turn(table: Table, seat: Seat, *, in_private: bool = False) -> tuple[str, str]:
    occupant = table.seats[seat]
    asked = table.match.draft(seat) if in_private else table.match.waiting[seat]
    what = f"{text.title(table)} · {asked.prompt}"
    if occupant.reminders < 2 or occupant.deadline is None:
        return "Still your turn" if occupant.reminders else "Your turn", what
    fate = (
        "keeps your seat until you return" if seating.would_lapse(occupant) else "plays this turn"
    )
    stays = "" if seating.would_lapse(occupant) else ", and the seat stays yours"
    return "Last call", f"{what} · if time runs out, the computer {fate}{stays}"
