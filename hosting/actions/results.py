"""A tournament's rounds, its games' results, and its title."""

from collections.abc import Sequence

from hosting.formats import draw, knockout
from hosting.formats.fixtures import Fixture, Format, Number, places_of
from hosting.model import reasons
from hosting.model.changes import TournamentChange
from hosting.model.errors import Refusal
from hosting.model.kinds import TIME_TO_COME_BACK
from hosting.model.players import HOUR
from hosting.model.table import Ending, Table
from hosting.model.tournaments import Progress, Tournament
from rules import GAMES


def add_round(change: TournamentChange, fixtures: Sequence[Fixture]) -> None:
    """With none to add, it is over."""
    tournament = change.tournament
    tournament.fixtures += fixtures
    if not fixtures:
        tournament.progress, tournament.ended_at = Progress.OVER, tournament.now
        _crown(change)
        change.announce(reasons.OpeningEdit(tournament.id))
        for entrant in tournament.entrants:
            if not entrant.out:
                change.call(entrant.player_id, reasons.Crowned(tournament.id))


def next_draw_at(tournament: Tournament) -> int | None:
    """None while its games are being played. It waits for anyone who is newly sitting out."""
    if not tournament.draw.stage_is_over:
        return None
    absences = [e.sitting_out_since for e in tournament.entrants if not e.out]
    return max([tournament.now, *(since + TIME_TO_COME_BACK for since in absences if since)])


def settle_unplayable(tournament: Tournament) -> None:
    """Take those who have left out of games still to begin. Too few left over get byes."""
    for fixture in tournament.fixtures:
        if fixture.places is None and not fixture.table_id:
            fixture.entrants = [n for n in fixture.entrants if not tournament.entrant(n).out]
            fewest = (
                2
                if tournament.format is Format.KNOCKOUT
                else GAMES.or_absent(fixture.game_id).seats[0]
            )
            if len(fixture.entrants) < fewest:
                fixture.places, fixture.is_bye = [1] * len(fixture.entrants), True


def announce_games(change: TournamentChange) -> None:
    """A league's later games begin one by one, so they wait to go out with its results."""
    tournament = change.tournament
    fresh = {
        at: each
        for at, each in enumerate(tournament.fixtures)
        if not each.announced and (each.table_id or (each.is_bye and each.entrants))
    }
    later = tournament.format is Format.LEAGUE and any(f.announced for f in tournament.fixtures)
    if fresh:
        change.announce(reasons.Drawn(tournament.id, tuple(fresh)), after=HOUR if later else 0)
    for each in fresh.values():
        each.announced = True


def call_off(change: TournamentChange, index: int) -> None:
    fixture = change.tournament.fixtures[index]
    fixture.places = [1] * len(fixture.entrants)
    change.announce(reasons.GameOver(change.tournament.id, index))


def note_table(change: TournamentChange, table: Table) -> None:
    """It has ended, or its result has been corrected."""
    tournament = change.tournament
    if (index := tournament.fixture_at(table.id)) is None or not tournament.takes_results:
        return
    fixture, seats = tournament.fixtures[index], {each.entrant: each for each in table.seats}
    own = [seats.get(number) for number in fixture.entrants]
    is_first = fixture.places is None
    fixture.places = places_of([each.place if each else len(table.seats) + 1 for each in own])
    fixture.times = [sum(each.holder.reply_times) if each else 0 for each in own]
    fixture.forfeits = [n for n in fixture.entrants if n not in seats or seats[n].forfeit]
    if table.ending is not Ending.RULING:
        change.announce(reasons.GameOver(tournament.id, index))
    more_rounds = (
        tournament.format is Format.SWISS and fixture.stage + 1 < tournament.draw.games_each
    )
    for number, seat in seats.items() if is_first and more_rounds else ():
        player, entrant = seat.holder.person, tournament.entrant(number or 0)
        if seat.holder.lapsed and player and player.id == entrant.player_id:
            entrant.sitting_out_since = tournament.now
            change.call(player.id, reasons.SittingOut(tournament.id))


def check_correctable(tournament: Tournament, index: int) -> Fixture:
    if not tournament.takes_results:
        raise Refusal("A result can be set only until a week after its event, if it was played.")
    if not 0 <= index < len(tournament.fixtures) or tournament.fixtures[index].is_bye:
        raise Refusal("That event has no such game. Pick one from the list.")
    fixture = tournament.fixtures[index]
    if tournament.format is Format.KNOCKOUT and fixture.stage < tournament.fixtures[-1].stage:
        raise Refusal("The next round has already been drawn from that result, so it stands.")
    return fixture


def winner_in(tournament: Tournament, fixture: Fixture, player_id: int) -> Number:
    for number in fixture.entrants:
        entrant = tournament.entrant(number)
        if player_id in (entrant.player_id, *(each.player_id for each in entrant.former)):
            return number
    raise Refusal("The winner must be one of that game's entrants.")


def note_ruling(change: TournamentChange, index: int, winner: Number | None, why: str) -> None:
    """A game with a table has had its result from there by now."""
    tournament = change.tournament
    fixture = tournament.fixtures[index]
    if fixture.table_id is None:
        fixture.places = places_of([winner not in (None, each) for each in fixture.entrants])
        for number in fixture.entrants:
            change.call(tournament.entrant(number).player_id, reasons.GameSettled(tournament.id))
    change.announce(reasons.ResultSet(tournament.id, index, why))
    if tournament.progress is not Progress.OVER:
        return
    then, deposed = tournament.draw, tournament.champion_id
    survivors = knockout.survivors(then.fixtures, then.shapes[0], then.absent)
    if tournament.format is Format.KNOCKOUT and len(survivors) > 1:
        tournament.progress, tournament.ended_at = Progress.PLAYING, None
        tournament.champion_id = None
    else:
        _crown(change)
        if tournament.champion_id != deposed:
            change.call(deposed, reasons.Crowned(tournament.id))


def _crown(change: TournamentChange) -> None:
    tournament = change.tournament
    number, before = draw.champion(tournament.draw), tournament.champion_id
    tournament.champion_id = tournament.entrant(number).player_id if number else None
    change.announce(reasons.Finished(tournament.id))
    if tournament.champion_id != before:
        change.call(tournament.champion_id, reasons.Crowned(tournament.id))
