"""The club's front door, and where its buttons lead."""

from collections.abc import Collection

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages.controls import ROWS, SELECT_LENGTH, Button, Option, Row, Select
from cogs.messages.message import AMBER, Card, Message
from cogs.screens import manual, parts
from hosting.model.players import MOST_CALLS_IGNORED
from hosting.model.table import Table
from rules import GAMES, easiest_first
from rules.engine import listed

MOST_NAMED = 10
_WELCOME = """\
Board games played over days: you are pinged when it is your turn, and a turn takes half a minute.
You need not know any of them.
**Learn** teaches one in five minutes, and **Find a game** gets you one within two days."""


def welcome() -> Message:
    """For pinning. Nothing in it can go stale."""
    play = [
        Button("Find a game", to.Find(), ButtonStyle.success),
        Button("My games", to.MyGames(), ButtonStyle.primary),
        Button("Weekly challenge", to.Challenge()),
    ]
    prepare = [
        Button("Learn", to.Lesson()),
        Button("Practise", to.PracticeMenu()),
        subscribe(),
    ]
    card = Card(_WELCOME, "Pull up a chair", AMBER)
    return Message(picture=manual.gallery(), cards=[card], rows=[play, prepare])


def practice_menu() -> Message:
    options = [Option(game.title, game.id, game.pitch.feel) for game in easiest_first()]
    return Message(
        "Practise alone against the computer, with hints. Nothing is posted or rated.",
        rows=[
            parts.games_select("Pick a game, easiest first", to.PickPractice(), options, "/rules")
        ],
    )


def subscriptions(guild_id: int, games: Collection[str]) -> Message:
    titles = [game.title for game in GAMES.values() if game.id in games]
    which = (
        listed(titles, "or") if len(titles) <= MOST_NAMED else f"one of those {len(titles)} games"
    )
    which = "any game" if len(titles) == len(GAMES) else which
    state = (
        f"I will tell you when a table or an event of {which} opens here. While you are in no "
        "game, that is a table a day at most, and the weekly post calls you too. While you are "
        "playing, it is a table a week. If you ignore "
        f"{MOST_CALLS_IGNORED} calls in a row, I stop until you next use the bot."
        if games
        else "I won't tell you of new tables, of events, or of the weekly post."
    )
    selects: list[Row] = [
        Select(
            "Games to hear of",
            to.Subscribe(guild_id)
            if len(GAMES) <= SELECT_LENGTH
            else to.SubscribeAmong(guild_id, at),
            [Option(GAMES[each].title, each, current=each in games) for each in among(at)],
            several=True,
        )
        for at in range(0, len(GAMES), SELECT_LENGTH)[: ROWS - 1]
    ]
    stop = Button("Stop telling me", to.Subscribe(guild_id, "none"))
    return Message(state, rows=[*selects, [stop]] if games else selects)


def among(first: int) -> list[str]:
    """The games of one select."""
    return list(GAMES)[first : first + SELECT_LENGTH]


def subscribe(guild_id: int | None = None) -> Button:
    return Button("Tell me of new tables", to.Subscriptions(guild_id))


def unsubscribe(guild_id: int) -> Button:
    return Button("Stop telling me", to.Subscribe(guild_id))


def after_a_game(table: Table) -> list[Button]:
    """Wherever a result is shown. What follows an event's game is the event's to say."""
    rematch = Button("Rematch", to.Rematch(table.id), ButtonStyle.primary)
    keep = Button("Keep me playing", to.KeepPlaying(table.id), ButtonStyle.success)
    if not table.traits.public:
        return []
    return [keep] if table.tournament_id else [rematch, keep]
