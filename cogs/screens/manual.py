"""`/help`, and each game's rules page."""

import re
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from discord import ButtonStyle

import render
from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button, Option, Select, clip
from cogs.messages.message import AMBER, Card, Message, Picture
from cogs.screens import lessons, lists, lobby, parts
from hosting import VERSION
from rules import GAMES
from rules.engine import AnyGame, listed

GAMES_A_PAGE = 12
RULES_PAGE = 2000
_PICTURE = re.compile(r"^!\[(?P<alt_text>.*)\]\((?P<file>.*)\)\n*", re.MULTILINE)
_HEADING = re.compile(r"^###? (.*)", re.MULTILINE)

SEARCH_RESULTS = 3500

_HOW_IT_WORKS = """\
Slowplay hosts board games played over days. `/find` gets you one within two days, and \
`/game new` opens a table of your own. When it is your turn I ping you; tap **Play**, answer a \
question or two, and you are done.

`/play` your turn · `/move` the same, typed · `/hand` your secrets · `/note` a private note
`/challenge` this week's game for the whole server, with no waiting
`/mygames` all your tables · `/game list` everyone's · `/game board` and `/game log` how one stands
`/game pause`, `/game end`, `/game substitute` and `/game resign` when life gets in the way
`/settings` quiet hours and more · `/away` a holiday · `/stats` ratings
`/avoid` someone, privately · `/forget` erase my data
`/learn` a game in five minutes · `/rules` read them, or practise against the computer"""


class RulesPage(NamedTuple):
    text: str
    picture: Picture | None = None


def gallery() -> Picture:
    return Picture(
        render.gallery, f"The boards of {listed(g.title for g in render.in_the_gallery())}."
    )


def overview(operator_id: int | None, number: int = 0) -> Message:
    page = lists.Page.of(list(GAMES.values()), number, GAMES_A_PAGE)
    games = [
        clip(f"**{e.title}** · {e.seat_range} players · {e.pitch.feel}\n*{e.pitch.length}.*", 300)
        for e in page.items
    ]
    options = [Option(game.title, game.id, f"by {game.designer}") for game in page.items]
    operator = f"<@{operator_id}>, who runs this bot" if operator_id else "whoever runs this bot"
    about = f"Slowplay {VERSION}. If something is wrong, tell {operator}."
    return Message(
        picture=gallery(),
        cards=[
            Card(text.lines(_HOW_IT_WORKS, about), "Slowplay", AMBER),
            Card(text.paragraphs(*games), page.title("The games")),
        ],
        rows=[
            lessons.picker(),
            Select("Read a game's rules", to.Learn(), options),
            *parts.pager(page.number, page.total, to.Help),
        ],
    )


def rules(game: AnyGame, number: int = 0, *, in_server: bool = False) -> Message:
    pages = _rules_pages(game.id)
    number = min(number, len(pages) - 1)
    contents = [
        Option(", ".join(_HEADING.findall(page.text)) or "Summary", str(index))
        for index, page in enumerate(pages)
    ]
    share = [Button(parts.SHARE, to.ShareRules(game.id, number))]
    return Message(
        picture=pages[number].picture,
        cards=[Card(pages[number].text, f"{game.title}, page {number + 1} of {len(pages)}", AMBER)],
        rows=[
            Select("Full rules and card reference", to.Rules(game.id), contents),
            *parts.pager(number, len(pages), partial(to.Rules, game.id)),
            _ways_to_play(game, in_server=in_server) + (share if in_server else []),
        ],
    )


def shared_rules(game: AnyGame, number: int) -> Message:
    buttons = [Button("Rules", to.Rules(game.id)), *_ways_to_play(game, in_server=True)]
    return replace(rules(game, number), rows=[buttons])


def search(game: AnyGame, typed: str) -> Message:
    """Every line of the rules in which a word begins with each typed word, under its heading."""
    words = [re.compile(rf"(?<!\w){re.escape(word)}") for word in text.folded(typed).split()]
    found, heading, shown = [], "Summary", ""
    for line in "\n".join(page.text for page in _rules_pages(game.id)).splitlines():
        if titled := _HEADING.match(line):
            heading = titled[1]
        elif words and all(word.search(text.folded(line)) for word in words):
            found.append(line if heading == shown else f"**{heading}**\n{line}")
            shown = heading
    first, *rest = text.pages(found, SEARCH_RESULTS) or ["No line of the rules has that."]
    more = "*There is more. Add a word to narrow it down.*" if rest else ""
    return Message(
        f"**{game.title}** on “{text.escaped(typed.strip())}”",
        cards=[Card(text.lines(first, more), colour=AMBER)],
        rows=[[Button("Full rules", to.Rules(game.id, 0))]],
    )


def _ways_to_play(game: AnyGame, *, in_server: bool) -> list[Button]:
    practise = Button("Practise against the computer", to.Practise(game.id), ButtonStyle.success)
    with_people = [
        Button("Find people to play", to.Find(game.id), ButtonStyle.primary),
        Button("Open a table", to.OpenTable(game.id)),
    ]
    return [*lessons.button(game), practise, *(with_people if in_server else ())]


@cache
def _rules_pages(game_id: str) -> list[RulesPage]:
    """The game's README without its title. A section with a picture has a page to itself."""
    game = GAMES[game_id]
    _, _, body = game.folder.joinpath("README.md").read_text(encoding="utf-8").partition("\n")
    summary, *sections = (_section(game, each) for each in re.split(r"\n+(?=###? )", body.strip()))
    opening = text.paragraphs(summary.text, lobby.pitch(game))
    pages = [RulesPage(opening, summary.picture or parts.cover(game))]
    for section in sections:
        joined = text.lines(pages[-1].text, section.text)
        apart = pages[-1].picture or section.picture or section.text.startswith("## Reference")
        if apart or len(joined) > RULES_PAGE:
            pages.append(section)
        else:
            pages[-1] = RulesPage(joined)
    return pages


def _section(game: AnyGame, written: str) -> RulesPage:
    shown = _PICTURE.search(written)
    picture = shown and Picture(game.folder.joinpath(shown["file"]).read_bytes, shown["alt_text"])
    return RulesPage(_PICTURE.sub("", written).strip(), picture)
