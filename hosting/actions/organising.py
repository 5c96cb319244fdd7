"""What happens to a tournament: entries, its start, results, withdrawals and its end."""

from collections.abc import Sequence
from random import Random

from hosting.formats import draw
from hosting.formats.fixtures import Fixture, Format
from hosting.model import reasons
from hosting.model.changes import TournamentChange
from hosting.model.errors import Refusal
from hosting.model.players import DAY, Person
from hosting.model.reasons import Leaving
from hosting.model.table import Table
from hosting.model.tournaments import ENTRANT_LIMIT, Entrant, Progress, Tournament
from rules import GAMES


def enter(change: TournamentChange, person: Person) -> None:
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


def withdraw(change: TournamentChange, player_id: int, how: Leaving) -> None:
    """Games under way are left to finish."""
    tournament = change.tournament
    number = tournament.number_of(player_id)
    if number is None or tournament.entrant(number).out:
        subject = "You are" if how is Leaving.WITHDREW else "That player is"
        raise Refusal(f"{subject} not in this event.")
    _check_live(tournament)
    if tournament.progress is Progress.PLAYING:
        tournament.entrant(number).out = True
        change.announce(reasons.Left(tournament.id, number, how))
        return
    del tournament.entrants[number - 1]
    change.announce(reasons.OpeningEdit(tournament.id))
    if how is Leaving.BY_ORDER:
        change.announce(reasons.Left(tournament.id, None, how))


def replace(change: TournamentChange, leaver_id: int, newcomer: Person) -> None:
    """The newcomer takes over the number, with its points and its games still to start."""
    tournament = change.tournament
    _check_live(tournament)
    if (number := tournament.number_of(leaver_id)) is None:
        raise Refusal("That player is not in this event.")
    if tournament.number_of(newcomer.id):
        raise Refusal("The newcomer is already in this event.")
    if tournament.entrant(number).out and tournament.format is Format.LEAGUE:
        raise Refusal("That entrant has left the league, and has no games left to take over.")
    tournament.entrants[number - 1] = Entrant(*newcomer)
    drawn = tournament.progress is Progress.PLAYING
    change.announce(reasons.OpeningEdit(tournament.id))
    change.announce(reasons.Replaced(tournament.id, number if drawn else None))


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


def add_round(change: TournamentChange, fixtures: Sequence[Fixture]) -> None:
    tournament = change.tournament
    if not fixtures:
        leader = tournament.entrant(draw.champion(tournament.draw))
        tournament.progress, tournament.ended_at = Progress.OVER, tournament.now
        tournament.champion_id = None if leader.out else leader.player_id
        change.announce(reasons.Finished(tournament.id))
        if tournament.champion_id:
            change.tell(tournament.champion_id, reasons.Champion(tournament.id))
        return
    if not tournament.fixtures:
        change.announce(reasons.Begun(tournament.id))
    tournament.fixtures += fixtures
    if tournament.format is not Format.LEAGUE:
        change.announce(reasons.RoundDrawn(tournament.id, fixtures[0].stage))


def settle_unplayable(tournament: Tournament) -> None:
    """Take those who have left out of games still to start. Too few left over get byes."""
    fixtures = []
    for fixture in tournament.fixtures:
        if fixture.places is None and not fixture.table_id:
            fixture.entrants = [n for n in fixture.entrants if not tournament.entrant(n).out]
            knockout = tournament.format is Format.KNOCKOUT
            if len(fixture.entrants) < (2 if knockout else GAMES[fixture.game_id].seats[0]):
                stage, game_id = fixture.stage, fixture.game_id
                byes = [Fixture(stage, game_id, [each], [1]) for each in fixture.entrants]
                fixtures += byes or [Fixture(stage, game_id, [], [])]
                continue
        fixtures.append(fixture)
    tournament.fixtures = fixtures


def call_off(change: TournamentChange, fixture: Fixture) -> None:
    fixture.places = [1] * len(fixture.entrants)
    change.announce(reasons.NeverBegan(change.tournament.id, tuple(fixture.entrants)))


def note_ending(change: TournamentChange, table: Table) -> None:
    tournament = change.tournament
    fixture = tournament.fixture_at(table.id)
    if tournament.progress is not Progress.PLAYING or not fixture or fixture.places is not None:
        return
    seats = {each.entrant: each for each in table.seats}
    ranks = [
        (True, 0) if not seat or seat.earlier or seat.holder.gave_up else (False, seat.place or 0)
        for seat in map(seats.get, fixture.entrants)
    ]
    fixture.places = [1 + sum(other < own for other in ranks) for own in ranks]
    fixture.times = _times_used(fixture, table)
    change.announce(reasons.GameOver(tournament.id, table.id))


def set_result(change: TournamentChange, table: Table, winner_id: int | None, why: str) -> None:
    """The others keep their order, if they have one. With no winner it is a draw."""
    tournament = change.tournament
    fixture = tournament.fixture_at(table.id)
    if tournament.progress is not Progress.PLAYING or fixture is None:
        raise Refusal("That table belongs to no event that is being played.")
    if tournament.format is Format.KNOCKOUT and fixture.stage < tournament.fixtures[-1].stage:
        raise Refusal("The next round has already been drawn from that result.")
    winner = tournament.number_of(winner_id) if winner_id else None
    if winner_id and winner not in fixture.entrants:
        raise Refusal("The winner must be one of that table's entrants.")
    before = fixture.places if winner and fixture.places else [1] * len(fixture.entrants)
    ranks = [
        0 if each == winner else place for each, place in zip(fixture.entrants, before, strict=True)
    ]
    fixture.places = [1 + sum(other < own for other in ranks) for own in ranks]
    fixture.times = _times_used(fixture, table)
    change.announce(reasons.ResultSet(tournament.id, table.id, why))


def cancel(change: TournamentChange) -> None:
    """For a monthly one that is over, this only stops it from opening again."""
    tournament = change.tournament
    if tournament.progress is not Progress.OVER or not tournament.reopens_at:
        _check_live(tournament)
        tournament.progress, tournament.ended_at = Progress.CANCELLED, tournament.now
        change.announce(reasons.Cancelled(tournament.id))
    tournament.reopens_at = None
    change.announce(reasons.OpeningEdit(tournament.id))


def _times_used(fixture: Fixture, table: Table) -> list[int]:
    used = {each.entrant: sum(each.holder.reply_times) for each in table.seats}
    return [used.get(each, 0) for each in fixture.entrants]


def _check_live(tournament: Tournament) -> None:
    if tournament.progress not in (Progress.OPEN, Progress.PLAYING):
        raise Refusal("That event is over.")
