"""The club's front door, and where its buttons lead."""

from collections.abc import Collection

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages.controls import Button, Option, Select
from cogs.messages.message import AMBER, Card, Message
from cogs.screens import manual
from hosting.model.players import MOST_CALLS_IGNORED
from hosting.model.table import Table
from rules import GAMES, easiest_first
from rules.engine import listed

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
    return Message(picture=manual.GALLERY, cards=[card], rows=[play, prepare])


def practice_menu() -> Message:
    options = [Option(game.title, game.id, game.pitch.feel) for game in easiest_first()]
    return Message(
        "Practise alone against the computer, with hints. Nothing is posted or rated.",
        rows=[Select("Pick a game; the easiest are first", to.PickPractice(), options)],
    )


def subscriptions(guild_id: int, games: Collection[str]) -> Message:
    which = (
        "any game" if len(games) == len(GAMES) else listed((GAMES[g].title for g in games), "or")
    )
    state = (
        f"I will tell you when a table or an event of {which} opens here, a table once a day at "
        "most. While you are in no game, the weekly post calls you too. If you ignore "
        f"{MOST_CALLS_IGNORED} calls in a row, I stop until you next use the bot."
        if games
        else "I won't tell you of new tables, of events, or of the weekly post."
    )
    options = [Option(game.title, game.id, current=game.id in games) for game in GAMES.values()]
    select = Select("Games to hear of", to.Subscribe(guild_id), options, several=True)
    stop = Button("Stop telling me", to.Subscribe(guild_id, "none"))
    return Message(state, rows=[select, [stop]] if games else [select])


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
