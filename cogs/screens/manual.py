"""`/help`, and each game's rules page."""

import re
from functools import cache
from typing import NamedTuple

from discord import ButtonStyle

import render
from cogs import text
from cogs.controls import Button, Option, Select, address
from cogs.message import AMBER, Card, Message, Picture
from cogs.screens import lobby, parts
from rules import GAMES
from rules.engine import AnyGame, listed

RULES_PAGE = 2000
_PICTURE = re.compile(r"^!\[(?P<alt_text>.*)\]\((?P<file>.*)\)\n+", re.MULTILINE)
_HEADING = re.compile(r"^## (.*)", re.MULTILINE)

_HOW_IT_WORKS = """\
Slowplay hosts board games played over days. Open a lobby with `/game new`. \
When it is your turn I ping you; tap **Play**, answer a question or two, and you are done.

`/play` your turn · `/move` the same, typed · `/hand` your secrets · `/mygames` all your tables
`/game list` open seats · `/game board` and `/game log` how a game stands
`/game pause`, `/game end`, `/game substitute` and `/game resign` when life gets in the way
`/settings` quiet hours and more · `/away` a holiday · `/stats` ratings · `/forget` erase my data
`/rules` learn a game, and practise it against the computer"""


class RulesPage(NamedTuple):
    picture: Picture
    pages: list[str]
    """The first is the summary."""


def overview() -> Message:
    games = [
        f"**{game.title}** · {game.seat_range} players · {game.pitch.feel}\n*{game.pitch.length}.*"
        for game in GAMES.values()
    ]
    options = [Option(game.title, game.id, f"by {game.designer}") for game in GAMES.values()]
    return Message(
        picture=Picture(
            render.gallery, f"The boards of {listed(g.title for g in GAMES.values())}."
        ),
        cards=[Card(_HOW_IT_WORKS, "Slowplay", AMBER), Card(text.paragraphs(*games), "The games")],
        rows=[Select("Read a game's rules", address("learn"), options)],
    )


def rules(game: AnyGame, number: int = 0) -> Message:
    picture, pages = _rules_page(game.id)
    number = min(number, len(pages) - 1)
    contents = [
        Option(", ".join(_HEADING.findall(page)) or "Summary", str(index))
        for index, page in enumerate(pages)
    ]
    return Message(
        picture=picture if number == 0 else None,
        cards=[Card(pages[number], f"{game.title}, page {number + 1} of {len(pages)}", AMBER)],
        rows=[
            Select("Full rules and card reference", address("rules", game.id), contents),
            *parts.pager(number, len(pages), "rules", game.id),
            [
                Button(
                    "Practise against the computer",
                    address("practice", game.id),
                    ButtonStyle.success,
                )
            ],
        ],
    )


@cache
def _rules_page(game_id: str) -> RulesPage:
    """The game's README without its title, cut into pages at its headings."""
    game = GAMES[game_id]
    _, body = game.folder.joinpath("README.md").read_text(encoding="utf-8").split("\n", 1)
    shown = _PICTURE.search(body)
    assert shown is not None, "a rules page has a picture"
    summary, *sections = re.split(r"\n+(?=## )", _PICTURE.sub("", body).strip())
    return RulesPage(
        Picture(game.folder.joinpath(shown["file"]).read_bytes, shown["alt_text"]),
        [text.paragraphs(summary, lobby.pitch(game)), *text.pages(sections, RULES_PAGE)],
    )
