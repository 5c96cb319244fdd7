"""A player's record and a server's leaderboard."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button, Option
from cogs.messages.message import AMBER, Card, Message
from cogs.screens import challenges, history, lists, parts
from hosting.model.challenges import ChallengeRecord
from hosting.model.players import DAY, HOUR
from hosting.model.tournaments import Tournament
from hosting.results.ratings import ALL_GAMES, Career
from rules import GAMES
from rules.engine import count, sentence_case

TITLES_SHOWN = 10


class Honours(NamedTuple):
    titles: Sequence[Tournament]
    challenges: ChallengeRecord


def record(
    player_id: int, scope: str, career: Career, honours: Honours, rating: str = ""
) -> Message:
    """An event is shown without its own name, which may belong to a hidden channel."""
    titles = {ALL_GAMES: "All games"} | {game.id: game.title for game in GAMES.values()}
    titles.setdefault(scope, GAMES.or_absent(scope).title)
    won = honours.titles
    lines = [
        f"🏅 **{each.title}**, <t:{each.clock.unix(each.ended_at or 0)}:D>"
        for each in won[:TITLES_SHOWN]
    ]
    if len(won) > TITLES_SHOWN:
        lines.append(f"And {count(len(won) - TITLES_SHOWN, 'earlier title')}.")
    games = f"{count(career.played, 'game')} finished, {career.won} won."
    played = text.lines(games, rating, f"{sentence_case(_habits(career))}.")
    said = text.lines(
        played if career.played else "no finished game at a table yet.",
        *lines,
        challenges.honours(honours.challenges),
    )
    options = [Option(title, each, current=each == scope) for each, title in titles.items()]
    return Message(
        cards=[Card(f"<@{player_id}>: {said}", titles[scope], AMBER)],
        rows=[
            parts.games_select("Game", to.Stats(player_id), options, "/stats"),
            [history.button(player_id)],
        ],
    )


def with_leaderboard(
    player_id: int,
    scope: str,
    careers: Mapping[int, Career],
    rated: Sequence[int],
    page: lists.Page[int],
    honours: Honours,
) -> Message:
    """`rated` is everyone with a rating, the best first."""
    career, rating = careers.get(player_id, Career()), ""
    if player_id in rated:
        rating = f"Rating {career.rating}, number {rated.index(player_id) + 1} of {len(rated)}."
    own = record(player_id, scope, career, honours, rating)
    placed = enumerate(page.items, page.number * lists.PAGE_LENGTH + 1)
    lines = [_line(place, careers[each]) for place, each in placed if each in careers]
    if not rated:
        lines.append("No rated game yet. Only games that people played in every seat are rated.")
    pager = parts.pager(page.number, page.total, partial(to.Stats, player_id, scope))
    share = Button(parts.SHARE, to.ShareStats(player_id, scope, page.number))
    games, _ = own.rows
    return Message(
        cards=[*own.cards, Card(text.lines(*lines), page.title("Leaderboard"))],
        rows=[games, *pager, [history.button(player_id), share]],
    )


def _line(place: int, career: Career) -> str:
    name = f"**{text.escaped(career.name)}**"
    if career.rated:
        standing = f"{place}. {name} {career.rating} ({count(career.rated, 'rated game')})"
    else:
        standing = f"{name}, not yet rated ({count(career.played, 'game')})"
    return f"{standing} · {_habits(career)}"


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
