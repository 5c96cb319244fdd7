"""`/help`, and each game's rules page."""

import re
from functools import cache

from cogs import text
from cogs.controls import Option, Select, address
from cogs.message import AMBER, Card, Message, Picture
from cogs.screens import parts
from rules import GAMES
from rules.engine import AnyGame

RULES_PAGE = 2600
_PICTURE = re.compile(r"^!\[(?P<alt_text>.*)\]\((?P<file>.*)\)\n+", re.MULTILINE)

_HOW_IT_WORKS = """\
Slowplay hosts board games played over days. Open a lobby with `/game new`. \
When it is your turn I ping you; tap **Play**, answer a question or two, and you are done.

`/play` your turn, privately · `/move` the same, by typing · `/hand` your secrets
`/game list` open lobbies · `/game board` and `/game log` how a game stands
`/game resign` give up a seat · `/game end` stop by agreement
`/rules` learn a game · `/settings` how turns reach you"""


def overview() -> Message:
    games = [
        f"**{game.title}** · {seat_range(game)} players\n{game.pitch.goal}"
        for game in GAMES.values()
    ]
    options = [Option(game.title, game.id, f"by {game.designer}") for game in GAMES.values()]
    return Message(
        cards=[Card(_HOW_IT_WORKS, "Slowplay", AMBER), Card(text.paragraphs(*games), "The games")],
        rows=[Select("Read a game's rules", address("learn"), options)],
    )


def rules(game: AnyGame, page: int = 0) -> Message:
    pages, picture = _rules_page(game.id)
    page = min(page, len(pages) - 1)
    return Message(
        picture=picture if page == 0 else None,
        cards=[Card(pages[page], f"{game.title}, page {page + 1} of {len(pages)}", AMBER)],
        rows=parts.pager(page, len(pages), "rules", game.id),
    )


def seat_range(game: AnyGame) -> str:
    fewest, most = game.seats[0], game.seats[-1]
    return str(most) if fewest == most else f"{fewest}–{most}"


@cache
def _rules_page(game_id: str) -> tuple[list[str], Picture]:
    """The game's README without its title, cut into pages at its headings."""
    folder = GAMES[game_id].folder
    _, body = folder.joinpath("README.md").read_text(encoding="utf-8").split("\n", 1)
    shown = _PICTURE.search(body)
    assert shown is not None, "a rules page has a picture"
    sections = re.split(r"\n+(?=#+ )", _PICTURE.sub("", body).strip())
    picture = Picture(folder.joinpath(shown["file"]).read_bytes, shown["alt_text"])
    return text.pages(sections, RULES_PAGE), picture
