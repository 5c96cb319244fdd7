"""`/tables report`: how a server's club has been doing."""

from datetime import UTC, datetime

from cogs.messages import text
from cogs.messages.message import AMBER, Card, Message, Picture
from hosting.model.bulletins import GameFigures, Report
from render.club import draw_weeks
from rules import GAMES
from rules.engine import count, listed

MOST_LISTED = 20


def report(found: Report, *, text_only: bool) -> Message:
    *weeks, running = found.weeks
    active = [found.active.get(each.number, 0) for each in weeks]
    finished = [found.finished.get(each.number, 0) for each in weeks]
    days = [datetime.fromtimestamp(each.start, UTC) for each in weeks]
    dates = [f"{each.day} {each:%b}" for each in days]
    figures = text.lines(
        f"Members who moved, week by week: {', '.join(map(str, active))}.",
        f"Games finished: {', '.join(map(str, finished))}.",
    )
    heading = (
        f"**The last {len(weeks)} weeks**, from {dates[0]}. So far this week, "
        f"{count(found.active.get(running.number, 0), 'member')} moved and "
        f"{count(found.finished.get(running.number, 0), 'game')} finished."
    )
    chart = Picture(lambda: draw_weeks(active, finished, dates).png(), figures)
    drifters = [f"**{text.escaped(name)}** <t:{moment}:R>" for name, moment in found.drifters]
    drifted = f"They last moved: {listed(_some(drifters))}." if drifters else "Nobody."
    cards = [
        Card(
            text.lines(*_some([*map(_game, found.games)])) or "None was finished.", "Games", AMBER
        ),
        Card(drifted, "Drifted off: no move for two weeks, and not away"),
    ]
    return Message(text.lines(heading, figures), None if text_only else chart, cards)


def _game(figures: GameFigures) -> str:
    game_id, finished, days = figures
    usual = "" if days is None else f", usually in {text.days(days)}"
    return f"**{GAMES.or_absent(game_id).title}** · {count(finished, 'game')}{usual}"


def _some(lines: list[str]) -> list[str]:
    more = len(lines) - MOST_LISTED
    return [*lines[:MOST_LISTED], f"{more} more"] if more > 0 else lines
