"""Why a message is owed. Its words are in `cogs/screens/calls.py` or `letters.py`.

A reason is stored under its class's name, so renaming one takes a migration.
"""

from enum import StrEnum
from typing import ClassVar

from msgspec import Struct

from hosting.formats.fixtures import Number
from hosting.model.bulletins import Bulletin
from hosting.model.players import DAY, HOUR, Player
from hosting.model.table import Pause, Table
from hosting.model.table_parts import Motion, Posted
from hosting.model.tournaments import Progress, Tournament
from hosting.model.weeks import Week


class Reason(Struct, frozen=True, tag=True):
    urgent: ClassVar[bool] = False
    """It goes ahead of all else."""
    insists: ClassVar[bool] = False
    """It stays owed when every route refuses it."""
    delay: ClassVar[int] = 0
    """How long it waits for others to go with."""
    in_post: ClassVar[bool] = False
    """Its table's or tournament's own post tells it, or by DM the player's panel."""
    personal: ClassVar[bool] = False
    """It tries a DM first, wherever the player takes their turns."""
    silent: ClassVar[bool] = False
    """It makes no sound, so it needs no other route and keeps no quiet hours."""
    offer: ClassVar[bool] = False
    """It is for someone with no seat, who must be able to see the table."""
    unprompted: ClassVar[bool] = False
    """It is an offer that no person made, so it stops for someone who keeps ignoring its like."""


class AboutTable(Reason, frozen=True):
    table: int

    def holds(self, table: Table, player: Player) -> bool:
        """Whether it is still worth sending, to this player if it is for one."""
        return True


class AboutTournament(Reason, frozen=True):
    tournament: int

    def holds(self, tournament: Tournament, player: Player) -> bool:
        return True


class AboutWeek(Reason, frozen=True):
    in_post = True

    week: Week

    def holds(self, bulletin: Bulletin, player: Player) -> bool:
        return bulletin.is_wanted


# Owed to a player


class Turn(AboutTable, frozen=True):
    """A call to move, or a reminder."""

    urgent = insists = in_post = True

    def holds(self, table: Table, player: Player) -> bool:
        return (seat := table.seat_of(player.id)) is not None and table.is_on_call(seat)


class Panel(AboutTable, frozen=True):
    in_post = personal = silent = True

    def holds(self, table: Table, player: Player) -> bool:
        return table.under_way and table.seat_of(player.id) is not None


class GameBegun(AboutTable, frozen=True):
    urgent = True

    def holds(self, table: Table, player: Player) -> bool:
        """Whoever is to move hears of it by their call."""
        seat = table.seat_of(player.id)
        return table.under_way and seat is not None and not table.is_on_call(seat)


class Proposal(AboutTable, frozen=True):
    in_post = True

    def holds(self, table: Table, player: Player) -> bool:
        seat = table.seat_of(player.id)
        return seat is not None and any(seat not in by for by in table.proposals.votes.values())


class Fate(StrEnum):
    CARRIED = "carried"
    REFUSED = "refused"
    UNANSWERED = "unanswered"


class ProposalSettled(AboutTable, frozen=True):
    """For whoever made it."""

    in_post = True

    motion: Motion
    fate: Fate

    def holds(self, table: Table, player: Player) -> bool:
        undone = self.fate is Fate.CARRIED and not table.pause
        return table.under_way and table.seat_of(player.id) is not None and not undone


class Reseated(AboutTable, frozen=True):
    personal = silent = True

    def holds(self, table: Table, player: Player) -> bool:
        return table.ending is None and table.seat_of(player.id) is not None


class KeepStopped(AboutTable, frozen=True):
    """By a lapse there."""

    personal = True
    delay = HOUR // 4


class Lapsed(AboutTable, frozen=True):
    personal = True
    delay = HOUR // 4

    def holds(self, table: Table, player: Player) -> bool:
        seat = table.seat_of(player.id)
        return table.under_way and seat is not None and table.seats[seat].holder.lapsed


class Faulted(AboutTable, frozen=True):
    in_post = True

    def holds(self, table: Table, player: Player) -> bool:
        return table.pause is Pause.FAULT


class Ended(AboutTable, frozen=True):
    in_post = True


class EndedAfterResigning(AboutTable, frozen=True):
    personal = True


class Removal(StrEnum):
    BY_HOST = "by host"
    BARRED = "barred"
    SUBSTITUTED = "substituted"


class SeatLost(AboutTable, frozen=True):
    personal = True
    how: Removal


class LobbyReady(AboutTable, frozen=True):
    in_post = True

    def holds(self, table: Table, player: Player) -> bool:
        ready = table.open_lobby is not None and len(table.seats) >= table.game.seats[0]
        return ready and player.id == table.host_id


class Declined(AboutTable, frozen=True):
    """For the host."""

    in_post = True

    guest: int

    def holds(self, table: Table, player: Player) -> bool:
        return table.open_lobby is not None


class LobbyExpiring(AboutTable, frozen=True):
    in_post = True

    def holds(self, table: Table, player: Player) -> bool:
        return table.open_lobby is not None


class CannotPost(AboutTable, frozen=True):
    in_post = personal = True

    def holds(self, table: Table, player: Player) -> bool:
        return table.posts.refused and table.ending is None


class Invited(AboutTable, frozen=True):
    offer = True

    def holds(self, table: Table, player: Player) -> bool:
        return table.open_lobby is not None and player.id in table.awaited_guests


class NewLobby(AboutTable, frozen=True):
    personal = offer = unprompted = True

    def holds(self, table: Table, player: Player) -> bool:
        last = player.told_of_lobby_at
        wanted = table.admits(player.id) and table.seat_of(player.id) is None
        return wanted and (last is None or table.now - last >= DAY)


class EntriesOpen(AboutTournament, frozen=True):
    personal = offer = unprompted = True

    def holds(self, tournament: Tournament, player: Player) -> bool:
        is_open = tournament.progress is Progress.OPEN and not tournament.number_of(player.id)
        return is_open and player.keeps_up_with(tournament.pace)


class WeeklyCall(AboutWeek, frozen=True):
    offer = unprompted = True


class GivenAPlace(AboutTournament, frozen=True):
    def holds(self, tournament: Tournament, player: Player) -> bool:
        return tournament.is_live and tournament.number_of(player.id) is not None


class TakenOut(AboutTournament, frozen=True):
    personal = True


class GameSettled(AboutTournament, frozen=True):
    """Before it had a table, which would have told them."""

    personal = True


class CalledOff(AboutTournament, frozen=True):
    in_post = True


class SittingOut(AboutTournament, frozen=True):
    personal = True

    def holds(self, tournament: Tournament, player: Player) -> bool:
        number = tournament.number_of(player.id)
        in_it = number is not None and tournament.is_in(number)
        return in_it and tournament.entrant(number or 0).sitting_out_since is not None


class Crowned(AboutTournament, frozen=True):
    in_post = True

    def holds(self, tournament: Tournament, player: Player) -> bool:
        return tournament.progress is Progress.OVER


# Owed to a table's channel, another channel or a server


class Post(AboutTable, frozen=True):
    in_post = True

    def holds(self, table: Table, player: Player) -> bool:
        return not table.sealing


class Seal(AboutTable, frozen=True):
    """The hash of the table's seed."""

    urgent = True

    def holds(self, table: Table, player: Player) -> bool:
        return table.sealing


class Edit(AboutTable, frozen=True):
    posted: Posted


class Advert(AboutTable, frozen=True):
    def holds(self, table: Table, player: Player) -> bool:
        return table.open_lobby is not None


class Moved(AboutTable, frozen=True):
    pass


class Result(AboutTable, frozen=True):
    pass


class WeeklyPost(AboutWeek, frozen=True):
    pass


class Thread(AboutTable, frozen=True):
    insists = True
    otherwise: int
    """The channel to make it in if the table's forum is gone."""

    def holds(self, table: Table, player: Player) -> bool:
        return not table.channel_id and table.ending is None


# Owed to a tournament's channel


class Opening(AboutTournament, frozen=True):
    pass


class OpeningEdit(AboutTournament, frozen=True):
    pass


class News(AboutTournament, frozen=True):
    """A line above the standings."""

    in_post = True


class Standings(News, frozen=True):
    """They have changed, and there is no more to say."""


class TooFew(News, frozen=True):
    pass


class Drawn(News, frozen=True):
    fixtures: tuple[int, ...]
    """By their places in the tournament's list."""


class GameOver(News, frozen=True):
    delay = HOUR
    fixture: int


class ResultSet(News, frozen=True):
    fixture: int
    grounds: str


class Leaving(StrEnum):
    WITHDREW = "withdrew"
    BY_ORDER = "by order"
    GONE = "gone"


class Left(News, frozen=True):
    number: Number | None
    """None before the draw."""
    how: Leaving


class Replaced(News, frozen=True):
    newcomer: int


class NoThreads(News, frozen=True):
    delay = 60


class Restored(News, frozen=True):
    pass


class Cancelled(News, frozen=True):
    pass


class LastSeason(News, frozen=True):
    pass


class Finished(News, frozen=True):
    pass


# Owed to whoever runs the bot


class Trouble(StrEnum):
    """The operator hears of each at most once a day."""

    FAULT = "fault"
    BACKUP = "backup"
    FULL_DISK = "full disk"
    QUARANTINE = "quarantine"
    UPLOADS = "uploads"


class Alert(Reason, frozen=True):
    insists = True
    trouble: Trouble
    report: str
    """As the log and `slowplay status` give it."""


def every_kind(of: type[Reason] = Reason) -> list[type[Reason]]:
    below = of.__subclasses__()
    return [leaf for kind in below for leaf in every_kind(kind)] if below else [of]
