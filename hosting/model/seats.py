"""A seat, whoever holds it, and its wait. Times are seconds on the service clock."""

from dataclasses import dataclass, field
from typing import NamedTuple

from hosting.model.players import Away, Player


@dataclass
class Wait:
    """From a seat's being asked until it hands on. Its clock starts once its player is told."""

    began_at: int
    """Moved on by all the time for which its clock has stood still."""
    stopped_at: int | None
    called_at: int | None = None
    """When the latest call was owed, or first failed. None while nobody is to be called."""
    told: bool = False
    lent: int = 0
    """The time that quiet hours have added."""
    lent_until: int | None = None
    """The deadline, in Unix time, that they last gave."""
    reminders: int = 0
    answered: bool = False
    timed_out: bool = False
    acts_in_passing: int = 0
    """How many of the latest rises of the seat's counter left its question as it was."""
    hint: tuple[int, list[str]] | None = None
    """The table's count of moves when the computer last gave a plan, and that plan's keys."""

    def used(self, now: int) -> int:
        return (now if self.stopped_at is None else self.stopped_at) - self.began_at


@dataclass
class Holder:
    """A person or a computer, and all that is theirs in one seat."""

    name: str
    player: Player | None = None
    """None for a computer, and for someone who was erased."""
    strong: bool = False
    erased: bool = False
    resigned: bool = False
    lapsed: bool = False
    awaited_until: int = 0
    """After a lapse, the computer plays no more than the missed turn before this."""
    away: Away | None = None
    """The player's absence, as far as this table has been told."""

    draft: list[str] = field(default_factory=list)
    orders: dict[str, str] = field(default_factory=dict)
    note: str = ""
    recap_from: int = 0
    """The length of the log after the player's last move."""
    covered_from: int | None = None
    """Where in the log the computer began to play for them, until they move again."""
    last_answer: tuple[int, int] | None = None
    """The counter and the log's length at the latest choice, to show a second tap its result."""
    answered_kinds: list[str] = field(default_factory=list)
    """While they are learning, the kinds of question that need no more explaining."""

    moved: bool = False
    missed: int = 0
    """Deadlines missed in a row."""
    missed_in_all: int = 0
    reply_times: list[int] = field(default_factory=list)
    """How long the clock ran in each wait. A missed turn counts as the whole pace."""

    @property
    def person(self) -> Player | None:
        """Whoever may see the seat's secrets and play it."""
        return None if self.resigned else self.player

    @property
    def attends(self) -> bool:
        """Whether a person is expected to take the seat's turns."""
        return self.person is not None and not self.lapsed and self.away is not Away.COVERED

    @property
    def gave_up(self) -> bool:
        return self.resigned or self.lapsed


class EarlierHolder(NamedTuple):
    name: str
    player_id: int | None
    until: int
    """The length of the log when the seat passed on."""


@dataclass
class TableSeat:
    holder: Holder
    earlier: list[EarlierHolder] = field(default_factory=list)
    wait: Wait | None = None
    waits: int = 0
    counter: int = 0
    """Rises whenever the seat's question changes, which makes older buttons stale."""
    opened_by: int | None = None
    """Set while a substitute may take the seat."""
    knocked_out: bool = False
    entrant: int | None = None
    """At a tournament's table, the number of the entrant who was seated here."""
    place: int | None = None
    forfeit: bool = False
    """With `place`, its result: it is last and wins nothing, whatever it scored."""

    @property
    def computer_to_move(self) -> bool:
        return self.wait is not None and (self.wait.timed_out or not self.holder.attends)

    @property
    def person_to_move(self) -> bool:
        return self.wait is not None and not self.computer_to_move

    def name_at(self, position: int) -> str:
        """Who held the seat at this line of the log."""
        earlier = (each.name for each in self.earlier if position < each.until)
        return next(earlier, self.holder.name)
