"""A player's record and a server's leaderboard."""

from collections.abc import Mapping

from cogs import text
from cogs.controls import Option, Select, address
from cogs.message import AMBER, Card, Message
from hosting.players import DAY, HOUR
from hosting.ratings import Career
from rules import GAMES
from rules.engine import count

ALL = "all"
LEADERS = 10


def standings(
    careers: Mapping[int, Career], player_id: int, game_id: str | None, in_server: bool
) -> Message:
    scope = GAMES[game_id].title if game_id else "All games"
    ranked = sorted((c for c in careers.values() if c.rated and in_server), key=lambda c: -c.rating)
    cards = [Card(f"<@{player_id}>: {_record(careers.get(player_id), ranked)}", scope, AMBER)]
    if in_server:
        leaders = (
            f"{place}. **{text.escaped(career.name)}** {career.rating} "
            f"({count(career.rated, 'rated game')})"
            for place, career in enumerate(ranked[:LEADERS], 1)
        )
        empty = "No rated game yet. Games with a computer seat are not rated."
        title = f"Leaderboard: the top {LEADERS}" if len(ranked) > LEADERS else "Leaderboard"
        cards.append(Card(text.lines(*leaders) or empty, title))
    titles = {ALL: "All games"} | {game.id: game.title for game in GAMES.values()}
    options = [Option(title, each, current=title == scope) for each, title in titles.items()]
    return Message(cards=cards, rows=[Select("Game", address("stats", player_id), options)])


def _record(career: Career | None, ranked: list[Career]) -> str:
    if career is None:
        return "no finished game yet."
    place = next((place for place, each in enumerate(ranked, 1) if each is career), None)
    return text.lines(
        f"{count(career.played, 'game')} finished, {career.won} won.",
        f"Rating {career.rating}, number {place} of {len(ranked)}." if place else "",
        ""
        if career.usual_reply is None
        else f"Usually replies in {_duration(career.usual_reply)}.",
    )


def _duration(seconds: float) -> str:
    for unit, name in ((DAY, "day"), (HOUR, "hour"), (60, "minute")):
        if seconds >= unit:
            return count(round(seconds / unit), name)
    return "under a minute"
