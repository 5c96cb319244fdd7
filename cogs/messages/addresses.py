"""Click addresses: what a button or select carries in its `custom_id`.

An address is a verb and its fields, with colons between. A select leaves its last fields out, and
the value that is picked supplies them. Buttons stay on Discord for ever, so a verb keeps its
fields and their order; a new field goes last, with a default.
"""

from dataclasses import astuple, dataclass, fields
from typing import ClassVar, Literal, dataclass_transform

import msgspec

from hosting.model.table_parts import Motion


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Address:
    verb: ClassVar[str]
    _kinds: ClassVar[dict[str, type["Address"]]] = {}

    def __init_subclass__(cls, verb: str) -> None:
        if verb in Address._kinds:
            raise TypeError(f"two addresses have the verb {verb!r}")
        cls.verb = verb
        Address._kinds[verb] = dataclass(frozen=True)(cls)

    def __str__(self) -> str:
        values = list(astuple(self))
        while values and values[-1] is None:
            values.pop()
        return f"{self.verb}:{':'.join('' if each is None else str(each) for each in values)}"

    @staticmethod
    def read(written: str) -> "Address | None":
        verb, _, rest = written.partition(":")
        if (kind := Address._kinds.get(verb)) is None:
            return None
        names = [field.name for field in fields(kind)]
        given = zip(names, rest.split(":", len(names) - 1), strict=False)
        try:
            return msgspec.convert({n: value for n, value in given if value}, kind, strict=False)
        except msgspec.ValidationError:
            return None


class Picked(Address, verb="picked"):
    """A select whose every value is the address of a button that there was no room for."""

    blank: None = None
    address: str | None = None


# In a lobby


class Join(Address, verb="join"):
    table: int


class Leave(Address, verb="leave"):
    table: int


class Start(Address, verb="start"):
    table: int


class AddComputer(Address, verb="computer"):
    table: int
    total: int


class AddStrongComputer(Address, verb="strong"):
    table: int
    total: int


class RemoveComputer(Address, verb="dismiss"):
    table: int
    total: int


class SetOption(Address, verb="option"):
    table: int
    menu: str
    value: str | None = None


class StartByItself(Address, verb="itself"):
    table: int
    on: bool


class OpenToAll(Address, verb="public"):
    table: int


# Finding a game


class Find(Address, verb="find"):
    game: str | None = None
    guild: int | None = None
    """For a DM. It is as if tapped on that server's weekly post."""


class FindAnother(Address, verb="another"):
    """In place of this table, and near it."""

    table: int


class KeepPlaying(Address, verb="keep"):
    table: int


class StopKeeping(Address, verb="unkeep"):
    guild: int


class Challenge(Address, verb="challenge"):
    guild: int | None = None


class Scores(Address, verb="scores"):
    guild: int
    week: int
    page: int | None = None


class OpenTable(Address, verb="new"):
    game: str


class PracticeMenu(Address, verb="practices"):
    pass


class PickPractice(Address, verb="practise"):
    blank: None = None
    game: str | None = None


class Subscriptions(Address, verb="subscriptions"):
    guild: int | None = None


class Subscribe(Address, verb="subscribe"):
    guild: int
    games: str | None = None
    """Their ids, with colons between."""


class SubscribeAmong(Address, verb="among"):
    """One of several selects, which leaves the others' games as they are."""

    guild: int
    first: int
    games: str | None = None


# Taking a turn


class Play(Address, verb="play"):
    table: int


class TurnPanel(Address, verb="panel"):
    table: int
    bookmark: str | None = None


class Move(Address, verb="move"):
    table: int
    counter: int
    action: Literal["open", "pick", "make", "trust", "order"] | None = None
    """Open a bookmark; pick a choice; confirm it; confirm it and never be asked again; or confirm
    a standing order, `menu=value`, that answers the open question."""
    subject: str | None = None


class Undo(Address, verb="undo"):
    table: int
    counter: int
    back_to: str = ""
    """A bookmark, if the step to take back is only a page of the question."""


class Orders(Address, verb="orders"):
    table: int
    menu: str | None = None
    value: str | None = None


class Always(Address, verb="always"):
    """A standing order that is given from beside its question."""

    table: int
    counter: int
    menu: str
    value: str | None = None


class Hint(Address, verb="hint"):
    table: int


class Note(Address, verb="note"):
    table: int


class EditNote(Address, verb="jot"):
    table: int


class SaveNote(Address, verb="jotted"):
    table: int


# Seats and agreements


class TakeSeatBack(Address, verb="reclaim"):
    table: int


class OpenSeat(Address, verb="offer"):
    table: int
    seat: int


class Substitute(Address, verb="sit"):
    table: int
    seat: int


class Vote(Address, verb="vote"):
    table: int
    motion: Motion
    answer: Literal["yes", "no"]


class Overrule(Address, verb="overrule"):
    table: int


class Resign(Address, verb="resign"):
    table: int


class Resume(Address, verb="resume"):
    table: int


# Looking things up


class Help(Address, verb="help"):
    page: int | None = None


class Rules(Address, verb="rules"):
    game: str
    page: int | None = None


class Learn(Address, verb="learn"):
    blank: None = None
    game: str | None = None


class Lesson(Address, verb="lesson"):
    """With no game it lists them, and with no step it opens the lesson."""

    blank: None = None
    game: str | None = None
    step: int | None = None
    path: str | None = None
    """The step's choices so far, each by its place in its list."""
    action: Literal["open", "pick"] | None = None
    subject: str | None = None


class LessonAgain(Address, verb="relearn"):
    game: str
    step: int


class Key(Address, verb="key"):
    table: int


class Practise(Address, verb="practice"):
    game: str
    replacing: int | None = None


class Log(Address, verb="log"):
    table: int
    page: int | None = None


class AsText(Address, verb="text"):
    table: int


class Sheet(Address, verb="sheet"):
    table: int
    title: str | None = None


class OpenTables(Address, verb="lobbies"):
    page: int | None = None


class AllTables(Address, verb="tables"):
    page: int


class MyGames(Address, verb="mygames"):
    page: int | None = None


# Showing the channel


class ShareRules(Address, verb="sharerules"):
    game: str
    page: int


class ShareBoard(Address, verb="shareboard"):
    table: int


class ShareStats(Address, verb="sharestats"):
    player: int
    game: str
    page: int


# After a game


class Rematch(Address, verb="rematch"):
    table: int


class Details(Address, verb="details"):
    table: int


class Replay(Address, verb="replay"):
    table: int
    frame: int | None = None
    button: int | None = None
    """Keeps apart two buttons that lead to the same frame."""


class Review(Address, verb="review"):
    table: int
    swing: int | None = None


class History(Address, verb="history"):
    player: int
    page: int | None = None


class Stats(Address, verb="stats"):
    player: int
    game: str | None = None
    page: int | None = None


# Tournaments


class Enter(Address, verb="enter"):
    tournament: int


class Withdraw(Address, verb="withdraw"):
    tournament: int
    sure: bool | None = None


class Standings(Address, verb="standings"):
    tournament: int
    page: int | None = None


class Games(Address, verb="games"):
    tournament: int
    page: int | None = None


class TournamentDetails(Address, verb="terms"):
    tournament: int


class ComeBack(Address, verb="rejoin"):
    tournament: int


class StandingsFile(Address, verb="csv"):
    tournament: int


# A player's own affairs


class ChangeSetting(Address, verb="setting"):
    setting: str
    value: str | None = None


class UsualPace(Address, verb="pace"):
    pace: str


class StopAvoiding(Address, verb="unavoid"):
    blank: None = None
    mark: str | None = None


class Forget(Address, verb="forget"):
    pass
