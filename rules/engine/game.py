"""A game's declaration."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from importlib.resources.abc import Traversable
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from rules.engine.dealer import Dealer
from rules.engine.decisions import AnyDecision, Offer
from rules.engine.lessons import HARDEST, Lesson
from rules.engine.menus import Menu, Picks, with_defaults
from rules.engine.seats import Seat
from rules.engine.storage import Unreadable, from_plain, to_plain
from rules.engine.upgrades import EDITION, Upgrade

S = TypeVar("S")
V = TypeVar("V")


class Pitch(NamedTuple):
    """The game in the lobby and in `/help`, one line each."""

    goal: str
    turn: str
    scoring: str
    length: str
    feel: str


class Outcome(NamedTuple):
    ending: str
    """A short name for statistics. It starts with 'limit' if a stalemate limit ended the game."""
    summary: str
    """One sentence on why the game is over."""
    merit: Sequence[tuple[float, ...]]
    """For each seat, its score and then its tie-breaks. Higher wins; equals share a place."""
    breakdown: Sequence[str]
    """For each seat, how its score came about, with its secrets revealed."""

    def places(self, resigned: Collection[Seat] = ()) -> list[int]:
        """Each seat's place, from 1. Seats that resigned share the last."""
        standing = [
            (False, ()) if seat in resigned else (True, merit)
            for seat, merit in enumerate(self.merit)
        ]
        return [1 + sum(other > own for other in standing) for own in standing]

    def lead(self, seat: Seat, rivals: Collection[Seat]) -> float | None:
        """In score, over the best of them. None if the game only says who won."""
        scores = [each[0] for each in self.merit]
        if set(scores) <= {0, 1} or not rivals:
            return None
        return scores[seat] - max(scores[each] for each in rivals)

    @property
    def winners(self) -> list[Seat]:
        return [seat for seat, place in enumerate(self.places()) if place == 1]


def nothing_hidden(state: S, _: object) -> S:
    """The `view` and the `imagine` of a game with no secrets, whose view is a copy of its state."""
    return msgspec.msgpack.decode(msgspec.msgpack.encode(state), type=type(state))


@dataclass(frozen=True, kw_only=True)
class Foresight(Generic[S, V]):
    """How the strong player looks ahead in one game. It is only ever given imagined states."""

    prospects: Callable[[S, Seat], float]
    """How well the seat stands, on any scale, whether or not the game is over."""
    clock: Callable[[S], int]
    """Counts turns or rounds. Playouts that are being compared roll alike at each count."""
    horizon: float = math.inf
    """How far the clock runs in a playout."""
    caution: float = 0.9
    """By how many standard errors a choice must beat the casual one to be played instead."""
    policy: Callable[[V, Offer, Random], Any] | None = None
    """Plays the playouts, if the casual player is too slow for that."""
    unseal: Callable[[S, Seat], None] = lambda state, seat: None
    """Remakes the random sealed choices imagined for a seat's rivals, or has them asked again."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, V]):
    """A set of rules over a state `S`, of which each seat sees a view `V`."""

    id: str
    title: str
    designer: str
    package: str = ""
    """Set by the register, for a game from outside `rules/`."""
    seats: range
    pitch: Pitch
    options: Sequence[Menu] = ()
    recommended: Picks = field(default_factory=dict)
    """The options that every table starts with, where the game as designed has a flaw."""
    usual_waits: int = 40
    """About how often a game waits for a player, from which its days are estimated."""
    computer_sits_first: Callable[[Picks], bool] = lambda options: False
    """Whether these options give seat A, and so its role, to a computer player if there is one."""
    side: Callable[[Seat], int] = lambda seat: seat
    """Seats on one side win or lose together, and are not rated against each other."""
    state: type[S]
    upgrades: Sequence[Upgrade] = ()
    """The steps from each released version of the game to the next, oldest first."""
    editions: Mapping[int, object] = field(default_factory=dict)
    """Every set of boards and decks that a table may have begun with, numbered from 1."""

    start: Callable[[int, Picks, Dealer], S]
    decisions: Callable[[S], Sequence[AnyDecision]]
    """At most one required decision per seat, and any optional ones. None once it is over."""
    view: Callable[[S, Seat | None], V]
    """What a seat, or with None a spectator, may know."""
    outcome: Callable[[S], Outcome | None]
    knocked_out: Callable[[S], Collection[Seat]] = lambda state: ()
    """The seats that are out of a game which goes on without them."""
    standing_orders: Callable[[V], Sequence[Menu]] = lambda view: ()

    caption: Callable[[V], str]
    """The board picture's alt text."""
    describe: Callable[[V], str]
    """The board picture's text twin: enough to play from."""
    status: Callable[[V, Seat], str]
    """A few words on how a seat stands, shown beside its player's name."""
    secrets: Callable[[V], str] | None = None
    """What the seat holds in secret, if anything. A change by someone else sends it a DM."""
    secrets_can_wait: bool = False
    """Whether a seat's secrets wait for the DM that comes with its turn, and send none."""
    secrets_can_score: bool = True
    """Whether they can decide who wins a game that has ended. If so, no confirmation says who."""
    warning: Callable[[V], str] = lambda view: ""
    """A sentence for a seat's panel, if public facts show that this may be its last turn."""
    sheets: Callable[[V], Mapping[str, str]] = lambda view: {}
    """Further pictures, one tap from the board: each title with its text twin."""
    key: Mapping[str, str] = field(default_factory=dict)
    """A line on each symbol that the board can show, by the name under which it is drawn."""
    lesson: Lesson[S] | None = None

    casual: Callable[[V, Offer, Random], Any]
    """The computer player: one of the offered choices."""
    computer_orders: Picks = field(default_factory=dict)
    """The standing orders of the computer's own seats, where the defaults would serve it badly."""
    imagine: Callable[[V, Random], S]
    """A state that fits the view, with the unknown filled in at random."""
    foresight: Foresight[S, V] | None = None
    """Without it, the strong player plays each playout to the end and counts the wins."""

    @property
    def version(self) -> int:
        return 1 + len(self.upgrades)

    @property
    def difficulty(self) -> int:
        """A game with no lesson is harder to learn than any with one."""
        return self.lesson.difficulty if self.lesson else HARDEST + 1

    def upgrades_since(self, version: int) -> Sequence[Upgrade]:
        return self.upgrades[version - 1 :]

    def set_up(self, seats: int, options: Picks, dealer: Dealer, edition: int | None = None) -> S:
        """A new state, by default with the newest components."""
        edition = edition or max(self.editions, default=1)
        picked = {**with_defaults(self.options, options), EDITION: str(edition)}
        return self.start(seats, picked, dealer)

    def edition_of(self, state: S) -> int:
        return getattr(state, EDITION) if self.editions else 1

    def save(self, state: S) -> bytes:
        return msgspec.msgpack.encode(to_plain(state))

    def load(self, saved: bytes, version: int | None = None) -> S:
        """A state that was saved by this version of the game, or by the earlier one named."""
        version = self.version if version is None else version
        if not 1 <= version <= self.version:
            raise Unreadable
        try:
            plain = msgspec.msgpack.decode(saved)
            for upgrade in self.upgrades_since(version):
                plain = upgrade.state(plain)
        except Exception as error:
            raise Unreadable from error
        return from_plain(plain, self.state)

    def copy(self, state: S) -> S:
        return msgspec.msgpack.decode(msgspec.msgpack.encode(state), type=self.state)

    def current_key(self, key: str) -> str:
        """What a choice that some earlier version knew by this key is called now."""
        for upgrade in self.upgrades:
            key = upgrade.key(key)
        return key

    def waiting(self, state: S) -> dict[Seat, AnyDecision]:
        """The required decisions, by seat."""
        return {each.seat: each for each in self.decisions(state) if not each.optional}

    @property
    def seat_range(self) -> str:
        fewest, most = self.seats[0], self.seats[-1]
        return str(most) if fewest == most else f"{fewest}–{most}"

    @property
    def home(self) -> str:
        return self.package or f"rules.{self.id}"

    @property
    def drawn_by(self) -> str:
        """The module that draws its pictures."""
        return f"{self.package}.pictures" if self.package else f"render.{self.id}"

    @property
    def folder(self) -> Traversable:
        """Holds the rules page, `README.md`, and its picture."""
        return files(self.home)


AnyGame = Game[Any, Any]
