"""The club's front door, and where its buttons lead."""

from collections.abc import Collection

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button, Option, Select
from cogs.messages.message import AMBER, Card, Message
from cogs.screens import lessons, lobby, manual
from hosting.model.table import Table
from rules import GAMES
from rules.engine import listed

_WELCOME = """\
Board games played over days: you are pinged when it is your turn, and a turn takes half a minute.
You need not know any of them.
**Learn** teaches one in five minutes, and **Find a game** gets you a seat."""


def welcome() -> Message:
    """For pinning. Nothing in it can go stale."""
    play = [
        Button("Find a game", to.Find(), ButtonStyle.success),
        Button("My games", to.MyGames(), ButtonStyle.primary),
    ]
    prepare = [
        Button("Learn", to.Lesson()),
        Button("Practise", to.PracticeMenu()),
        Button("Tell me of new tables", to.Subscriptions()),
    ]
    card = Card(_WELCOME, "Pull up a chair", AMBER)
    return Message(picture=manual.GALLERY, cards=[card], rows=[play, prepare])


def practice_menu() -> Message:
    quickest = sorted(GAMES.values(), key=lambda game: game.usual_waits)
    options = [Option(game.title, game.id, game.pitch.feel) for game in quickest]
    return Message(
        "Practise alone against the computer, with hints. Nothing is posted or rated.",
        rows=[Select("Pick a game; the shortest are first", to.PickPractice(), options)],
    )


def subscriptions(guild_id: int, games: Collection[str]) -> Message:
    which = (
        "any game" if len(games) == len(GAMES) else listed((GAMES[g].title for g in games), "or")
    )
    state = (
        f"I will tell you when a table of {which} opens here, once a day at most."
        if games
        else "I won't tell you of new tables."
    )
    options = [Option(game.title, game.id, current=game.id in games) for game in GAMES.values()]
    select = Select("Games to hear of", to.Subscribe(guild_id), options, several=True)
    stop = Button("Stop telling me", to.Subscribe(guild_id, "none"))
    return Message(state, rows=[select, [stop]] if games else [select])


def found(table: Table, *, seated_before: bool) -> Message:
    seated = "You already have a seat" if seated_before else "You have a seat"
    if table.open_lobby is None:
        prospect = "That fills it, so it is starting now."
    else:
        prospect = text.lines(lobby.room(table), lobby.start_time(table))
    buttons = [
        *lessons.button(table.game),
        Button("Practise meanwhile", to.Practise(table.game_id), ButtonStyle.success),
        Button("Rules", to.Rules(table.game_id)),
        Button("Open the lobby", to.Play(table.id)),
    ]
    facts = text.paragraphs(
        table.game.pitch.feel, prospect, "I will call you when it is your turn."
    )
    return Message(
        f"{seated} at {text.whereabouts(table)}.", cards=[Card(facts, colour=AMBER)], rows=[buttons]
    )
