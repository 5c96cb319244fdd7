"""A player's record and a server's leaderboard."""

from collections.abc import Mapping, Sequence
from functools import partial

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button, Option, Row, Select
from cogs.messages.message import AMBER, Card, Message
from cogs.screens import events, lists, parts
from hosting.model.players import DAY, HOUR
from hosting.model.tournaments import Tournament
from hosting.results.ratings import Career
from rules import GAMES
from rules.engine import count, sentence_case

ALL = "all"
TITLES_SHOWN = 10


def standings(
    careers: Mapping[int, Career],
    player_id: int,
    game_id: str | None,
    number: int,
    in_server: bool,
    won: Sequence[Tournament] = (),
) -> Message:
    scope = GAMES[game_id].title if game_id else "All games"
    everyone = sorted(careers.values(), key=lambda c: (not c.rated, -c.rating, -c.played))
    ranked = [each for each in everyone if each.rated and in_server]
    honours = [
        f"🏅 {events.title(each)}, <t:{(each.ended_at or 0) + each.downtime}:D>"
        for each in won[:TITLES_SHOWN]
    ]
    more = f"And {count(len(won) - TITLES_SHOWN, 'earlier title')}." * (len(won) > TITLES_SHOWN)
    record = text.lines(_record(careers.get(player_id), ranked), *honours, more)
    cards = [Card(f"<@{player_id}>: {record}", scope, AMBER)]
    titles = {ALL: "All games"} | {game.id: game.title for game in GAMES.values()}
    options = [Option(title, each, current=title == scope) for each, title in titles.items()]
    rows: list[Row] = [Select("Game", to.Stats(player_id), options)]
    if in_server:
        page = lists.Page.of(list(enumerate(everyone, 1)), number)
        unrated = "" if ranked else "No rated game yet. Games with a computer seat are not rated."
        lines = text.lines(*(_line(*each) for each in page.items), unrated)
        cards.append(Card(lines, page.title("Leaderboard")))
        rows += parts.pager(page.number, page.total, partial(to.Stats, player_id, game_id or ALL))
        rows.append([Button(parts.SHARE, to.ShareStats(player_id, game_id or ALL, page.number))])
    return Message(cards=cards, rows=rows)


def _line(place: int, career: Career) -> str:
    name = f"**{text.escaped(career.name)}**"
    if career.rated:
        standing = f"{place}. {name} {career.rating} ({count(career.rated, 'rated game')})"
    else:
        standing = f"{name}, not yet rated ({count(career.played, 'game')})"
    return f"{standing} · {_habits(career)}"


def _record(career: Career | None, ranked: list[Career]) -> str:
    if career is None:
        return "no finished game yet."
    place = next((place for place, each in enumerate(ranked, 1) if each is career), None)
    return text.lines(
        f"{count(career.played, 'game')} finished, {career.won} won.",
        f"Rating {career.rating}, number {place} of {len(ranked)}." if place else "",
        f"{sentence_case(_habits(career))}.",
    )


def _habits(career: Career) -> str:
    missed = f"{count(career.missed, 'turn')} missed"
    if career.usual_reply is None:
        return missed
    return f"usually replies in {_duration(career.usual_reply)}, {missed}"


def _duration(seconds: float) -> str:
    for unit, name in ((DAY, "day"), (HOUR, "hour"), (60, "minute")):
        if seconds >= unit:
            return count(round(seconds / unit), name)
    return "under a minute"
