"""Who is in a tournament, from its opening until it is drawn, and afterwards."""

from random import Random

from hosting.formats.fixtures import Format, Number
from hosting.model import reasons
from hosting.model.changes import TournamentChange
from hosting.model.errors import Refusal
from hosting.model.players import DAY, Person
from hosting.model.reasons import Leaving
from hosting.model.tournaments import ENTRANT_LIMIT, Entrant, FormerEntrant, Progress, Tournament


def enter(change: TournamentChange, person: Person, *, redrawing: bool = False) -> None:
    """`redrawing` says that the reply will bring the opening post up to date."""
    tournament = change.tournament
    if tournament.progress is not Progress.OPEN:
        raise Refusal("Entries to this event are closed. `/find` gets you a game meanwhile.")
    if tournament.number_of(person.id):
        raise Refusal("You have already entered. I will call you when your first game begins.")
    if len(tournament.entrants) >= ENTRANT_LIMIT:
        raise Refusal(f"This event is full, with {ENTRANT_LIMIT} entrants.")
    tournament.entrants.append(Entrant(*person))
    if tournament.starts_at is None and len(tournament.entrants) >= tournament.fewest_entrants:
        tournament.starts_at = tournament.now + DAY
    if not redrawing:
        change.announce(reasons.OpeningEdit(tournament.id))


def withdraw(change: TournamentChange, player_id: int, how: Leaving) -> None:
    """Games under way are left to finish."""
    tournament = change.tournament
    number = _still_in(tournament, player_id, "You are" if how is Leaving.WITHDREW else "They are")
    if how is Leaving.BY_ORDER:
        change.call(player_id, reasons.TakenOut(tournament.id))
    if tournament.progress is Progress.PLAYING:
        tournament.entrant(number).out = True
        change.announce(reasons.Left(tournament.id, number, how))
        return
    del tournament.entrants[number - 1]
    change.announce(reasons.OpeningEdit(tournament.id))
    if how is Leaving.BY_ORDER:
        change.announce(reasons.Left(tournament.id, None, how))


def replace(change: TournamentChange, leaver_id: int, newcomer: Person) -> None:
    """The newcomer takes over the place, with its points and its games still to begin."""
    tournament = change.tournament
    number = tournament.number_of(leaver_id)
    # In a Swiss, even a place that was given up has rounds to come.
    if not (number and tournament.is_live and tournament.format is Format.SWISS):
        number = _still_in(tournament, leaver_id, "They are")
    if tournament.number_of(newcomer.id):
        raise Refusal("The newcomer is already in this event.")
    leaver = tournament.entrant(number)
    last_table = max((each.table_id or 0 for each in tournament.fixtures), default=0)
    former = [*leaver.former, FormerEntrant(leaver_id, leaver.name, last_table)]
    tournament.entrants[number - 1] = Entrant(*newcomer, former=former)
    change.announce(reasons.OpeningEdit(tournament.id))
    change.announce(reasons.Replaced(tournament.id, newcomer.id))
    change.call(newcomer.id, reasons.GivenAPlace(tournament.id))
    if not leaver.out:
        change.call(leaver_id, reasons.TakenOut(tournament.id))


def come_back(change: TournamentChange, player_id: int) -> None:
    entrant = change.tournament.entrant(_still_in(change.tournament, player_id, "You are"))
    entrant.sitting_out_since = None


def start(change: TournamentChange) -> None:
    tournament = change.tournament
    if tournament.progress is not Progress.OPEN:
        raise Refusal("That event is no longer open for entries.")
    if (entered := len(tournament.entrants)) < tournament.fewest_entrants:
        raise Refusal(
            f"This event needs {tournament.fewest_entrants} entrants, and has {entered}. "
            "It stays open, with its entries."
        )
    tournament.progress, tournament.starts_at = Progress.PLAYING, tournament.now
    Random(tournament.draw.key).shuffle(tournament.entrants)
    change.announce(reasons.OpeningEdit(tournament.id))


def start_if_due(change: TournamentChange) -> None:
    tournament = change.tournament
    due = tournament.starts_at is not None and tournament.starts_at <= tournament.now
    if tournament.progress is not Progress.OPEN or not due:
        return
    if len(tournament.entrants) >= tournament.fewest_entrants:
        start(change)
    else:
        tournament.starts_at = None
        change.announce(reasons.OpeningEdit(tournament.id))
        change.announce(reasons.TooFew(tournament.id))


def cancel(change: TournamentChange) -> None:
    """Between seasons, this only stops the next from opening."""
    tournament = change.tournament
    if tournament.is_live:
        for number, entrant in enumerate(tournament.entrants, 1):
            if tournament.is_in(number):
                change.call(entrant.player_id, reasons.CalledOff(tournament.id))
        tournament.progress, tournament.ended_at = Progress.CANCELLED, tournament.now
        change.announce(reasons.Cancelled(tournament.id))
    elif tournament.reopens_at:
        change.announce(reasons.LastSeason(tournament.id))
    else:
        raise Refusal("That event is over.")
    tournament.reopens_at = None
    change.announce(reasons.OpeningEdit(tournament.id))


def _still_in(tournament: Tournament, player_id: int, they_are: str) -> Number:
    if not tournament.is_live:
        raise Refusal("That event is over.")
    if (number := tournament.number_of(player_id)) is None:
        raise Refusal(f"{they_are} not in this event.")
    if not tournament.is_in(number):
        raise Refusal(f"{they_are} already out of this event, with no games to come.")
    return number
