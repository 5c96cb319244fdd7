"""Who is in a seat. Times are seconds on the service clock."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from hosting.model.players import Away, Player


class News(StrEnum):
    """What a player is buzzed for, apart from their turn."""

    LOBBY_READY = "lobby ready"
    LOBBY_EXPIRING = "lobby expiring"
    PROPOSAL = "proposal"
    LAPSED = "lapsed"
    ABSENT = "absent"
    """They have missed a deadline and touched nothing, so all their tables will stop waiting."""
    FAULT = "fault"
    ENDED = "ended"


class EarlierHolder(NamedTuple):
    name: str
    player_id: int | None
    until: int
    """The length of the log when the seat passed on."""


@dataclass
class Occupant:
    """Who is in a seat, and how their turn stands."""

    name: str
    player: Player | None = None
    """None for a computer."""
    counter: int = 0
    """Rises whenever the seat's question changes, which makes older buttons stale."""
    draft: list[str] = field(default_factory=list)
    orders: dict[str, str] = field(default_factory=dict)
    note: str = ""
    recap_from: int = 0
    """The length of the log after the player's last move."""
    strong: bool = False
    """Which computer player takes this seat's turns when a person does not."""

    waiting: bool = False
    waits: int = 0
    calls: int = 0
    """Buzzes owed so far: one for each wait and each reminder."""
    buzzed: int = 0
    reminders: int = 0
    news: News | None = None
    held: bool = False
    """A buzz fell in quiet hours, and will come with the player's others when they wake."""
    answered: bool = False
    answered_kinds: list[str] = field(default_factory=list)
    """In practice, the kinds of question that need no more explaining."""
    last_answer: list[int] = field(default_factory=list)
    """The counter and the log's length at the latest choice, to show a second tap its result."""
    reply_times: list[int] = field(default_factory=list)

    clock_from: int = 0
    """When the wait began, moved on by any time for which its clock has stood still."""
    lent: int = 0
    """The time that quiet hours have added to this wait."""
    stopped_at: int | None = None
    restarted_at: int = 0
    untold_since: int | None = None
    """Set while the player's buzz is failing to get through."""
    deadline: int | None = None

    moved: bool = False
    """A person has made a choice in this seat."""
    timed_out: bool = False
    missed: int = 0
    """Deadlines missed in a row."""
    missed_in_all: int = 0
    covered_from: int | None = None
    """Where in the log the computer began to play for the holder, until they move again."""
    lapsed: bool = False
    away: Away | None = None
    """The player's absence, as far as this table has been told."""
    knocked_out: bool = False
    opened_by: int | None = None
    """Set while a substitute may take the seat."""
    changed_hands: bool = False
    earlier: list[EarlierHolder] = field(default_factory=list)
    alias: int | None = None
    """Stands for an erased player in results, so that the others' ratings stay as they were."""
    entrant: int | None = None
    """At an event's table, the number of the entrant who was seated here."""
    waiting_since: int | None = None
    time_used: int = 0
    """All the time for which the table has waited for this seat, pauses and absences included."""
    slowest: bool = False
    """It had used the most time when the table's last day came."""
    resigned: bool = False
    place: int | None = None

    @property
    def holder(self) -> Player | None:
        """The person who may see this seat's secrets and play it."""
        return None if self.resigned else self.player

    @property
    def attended(self) -> bool:
        """Whether a person is expected to take the seat's turns."""
        return self.holder is not None and not self.lapsed and self.away is not Away.COVERED

    @property
    def gave_up(self) -> bool:
        return self.resigned or self.lapsed or self.slowest

    @property
    def computer_to_move(self) -> bool:
        return self.waiting and (self.timed_out or not self.attended)

    @property
    def person_to_move(self) -> bool:
        return self.waiting and not self.computer_to_move

    def name_at(self, position: int) -> str:
        """Who held the seat at this line of the log."""
        return next((each.name for each in self.earlier if position < each.until), self.name)
