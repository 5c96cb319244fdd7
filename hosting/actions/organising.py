"""What happens to an event: entries, its start, results, withdrawals and its end."""

from collections.abc import Sequence
from random import Random

from hosting.actions import clocks
from hosting.formats import draw, knockout
from hosting.formats.fixtures import Fixture, Format, Number
from hosting.model.errors import Refusal
from hosting.model.players import DAY, HOUR, Person
from hosting.model.table import Table
from hosting.model.tournaments import ENTRANT_LIMIT, Entrant, Progress, Tournament, mark
from rules import GAMES
from rules.engine import count, listed

BETWEEN_RESULTS = HOUR
"""Results are gathered into one post for this long."""


def enter(event: Tournament, person: Person) -> None:
    if event.progress is not Progress.OPEN:
        raise Refusal("Entries to this event are closed. `/find` gets you a game meanwhile.")
    if event.number_of(person.id):
        raise Refusal("You have already entered. I will call you when your first game begins.")
    if len(event.entrants) >= ENTRANT_LIMIT:
        raise Refusal(f"This event is full, with {ENTRANT_LIMIT} entrants.")
    event.entrants.append(Entrant(*person))
    if event.starts_at is None and len(event.entrants) >= event.fewest_entrants:
        event.starts_at = event.now + DAY


def withdraw(event: Tournament, player_id: int, why: str) -> None:
    """`why` follows the entrant's name in the announcement. Games under way are left to finish."""
    number = event.number_of(player_id)
    if number is None or event.entrant(number).out:
        raise Refusal("That player is not in this event.")
    _check_live(event)
    if event.progress is Progress.OPEN:
        del event.entrants[number - 1]
        event.post_is_stale = True
    else:
        _drop(event, number, why)


def withdraw_by_order(event: Tournament, player_id: int) -> None:
    withdraw(event, player_id, "was withdrawn by the organiser")
    if event.progress is Progress.OPEN:
        event.announce("The organiser has withdrawn an entrant.")


def replace(event: Tournament, leaver_id: int, newcomer: Person) -> None:
    """The newcomer takes over the number, with its points and its games still to start."""
    _check_live(event)
    if (number := event.number_of(leaver_id)) is None:
        raise Refusal("That player is not in this event.")
    if event.number_of(newcomer.id):
        raise Refusal("The newcomer is already in this event.")
    if event.entrant(number).out and event.format is Format.LEAGUE:
        raise Refusal("That entrant has left the league, and has no games left to take over.")
    event.entrants[number - 1] = Entrant(*newcomer)
    event.post_is_stale = True
    if event.progress is Progress.PLAYING:
        event.announce(f"The organiser has put {mark(number)} in the place of another entrant.")
    else:
        event.announce("The organiser has replaced an entrant.")


def start(event: Tournament) -> None:
    if event.progress is not Progress.OPEN:
        raise Refusal("That event is no longer open for entries.")
    if len(event.entrants) < event.fewest_entrants:
        raise Refusal(
            f"This event needs {event.fewest_entrants} entrants, and has {len(event.entrants)}. "
            "It stays open, with its entries."
        )
    event.progress, event.starts_at, event.post_is_stale = Progress.PLAYING, event.now, True
    event.last_day = event.now + event.length
    Random(event.draw.key).shuffle(event.entrants)
    event.announce(f"The event has begun, with {count(len(event.entrants), 'entrant')}.")


def start_if_due(event: Tournament) -> None:
    if event.progress is Progress.OPEN and event.starts_at and event.starts_at <= event.now:
        try:
            start(event)
        except Refusal as too_few:
            event.starts_at, event.post_is_stale = None, True
            event.announce(f"{too_few} It starts a day after it has enough.")


def add_round(event: Tournament, fixtures: Sequence[Fixture]) -> None:
    if not fixtures:
        leader = event.entrant(draw.champion(event.draw))
        event.progress, event.ended_at = Progress.OVER, event.now
        event.champion_id = None if leader.out else leader.player_id
        event.announce("The last game is over.")
        return
    event.fixtures += fixtures
    if event.format is not Format.LEAGUE:
        resting = [mark(each.entrants[0]) for each in fixtures if each.is_bye]
        byes = f" A bye goes to {listed(resting)}." if resting else ""
        event.announce(f"Round {fixtures[0].stage + 1} is drawn.{byes}")


def settle_unplayable(event: Tournament) -> None:
    """Take those who have left out of games still to start. Too few left over get byes."""
    for fixture in [each for each in event.fixtures if each.places is None and not each.table_id]:
        staying = [number for number in fixture.entrants if not event.entrant(number).out]
        fewest = 2 if event.format is Format.KNOCKOUT else GAMES[fixture.game_id].seats[0]
        if len(staying) < fewest:
            at = next(at for at, each in enumerate(event.fixtures) if each is fixture)
            byes = [Fixture(fixture.stage, fixture.game_id, [each], [1]) for each in staying]
            event.fixtures[at : at + 1] = byes or [Fixture(fixture.stage, fixture.game_id, [], [])]
        elif event.now >= event.last_day_of(fixture):
            fixture.entrants, fixture.places = staying, [1] * len(staying)
            event.announce(f"The game of {listed(map(mark, staying))} never began, and is a draw.")
        else:
            fixture.entrants = staying


def note_table(event: Tournament, table: Table) -> None:
    """A seat has lapsed at one of the event's tables, or the table has ended."""
    seats = {each.entrant: each for each in table.seats if each.entrant}
    for number, seat in seats.items():
        entrant = event.entrant(number)
        still_theirs = seat.player is not None and seat.player.id == entrant.player_id
        if seat.lapsed and not seat.moved and still_theirs and not entrant.out:
            _drop(event, number, "never made a move, and gets no more games")
    fixture = _fixture_at(event, table.id)
    if table.ending is None or fixture is None or fixture.places is not None:
        return
    finishes = [
        (seat is None or seat.changed_hands or seat.gave_up, seat.place or 0 if seat else 0)
        for seat in map(seats.get, fixture.entrants)
    ]
    ranks = [(last, 0 if last else place) for last, place in finishes]
    fixture.places = [1 + sum(other < own for other in ranks) for own in ranks]
    fixture.times = _times_used(fixture, table)
    event.announce(f"Table #{table.id}: {_verdict(event, fixture)}.", wait=BETWEEN_RESULTS)


def set_result(event: Tournament, table: Table, winner_id: int | None, reason: str) -> None:
    """The others keep their order, if they have one. With no winner it is a draw."""
    fixture = _fixture_at(event, table.id)
    if event.progress is not Progress.PLAYING or fixture is None:
        raise Refusal("That table belongs to no event that is being played.")
    if event.format is Format.KNOCKOUT and fixture.stage < event.fixtures[-1].stage:
        raise Refusal("The next round has already been drawn from that result.")
    winner = event.number_of(winner_id) if winner_id else None
    if winner_id and winner not in fixture.entrants:
        raise Refusal("The winner must be one of that table's entrants.")
    before = fixture.places if winner and fixture.places else [1] * len(fixture.entrants)
    ranks = [
        0 if each == winner else place for each, place in zip(fixture.entrants, before, strict=True)
    ]
    fixture.places = [1 + sum(other < own for other in ranks) for own in ranks]
    fixture.times = _times_used(fixture, table)
    event.announce(
        f"The organiser has set the result of table #{table.id}: {_verdict(event, fixture)}. "
        f"Reason: {reason}"
    )


def cancel(event: Tournament) -> None:
    """For a monthly event that is over, this only stops it from opening again."""
    if event.progress is Progress.OVER and event.reopens_at:
        event.reopens_at = None
        return
    _check_live(event)
    event.progress, event.ended_at, event.reopens_at = Progress.CANCELLED, event.now, None
    event.post_is_stale = True
    event.announce(
        "The organiser has cancelled the event. Games under way go on as ordinary games."
    )


def _drop(event: Tournament, number: Number, why: str) -> None:
    event.entrant(number).out = True
    event.announce(f"{mark(number)} {why}.")


def _times_used(fixture: Fixture, table: Table) -> list[int]:
    used = {each.entrant: clocks.time_used(table, each) for each in table.seats}
    return [used.get(each, 0) for each in fixture.entrants]


def _verdict(event: Tournament, fixture: Fixture) -> str:
    places = dict(zip(fixture.entrants, fixture.places or (), strict=True))
    first = [number for number, place in places.items() if place == 1]
    if len(first) > 1 and event.format is Format.KNOCKOUT:
        ahead = mark(knockout.finishing_order(fixture)[0])
        return f"{listed(map(mark, first))} tie, and {ahead} is ahead by the rule on ties"
    if len(first) == len(places):
        return f"a draw between {listed(map(mark, first))}"
    return f"{listed(map(mark, first))} {'wins' if len(first) == 1 else 'win'}"


def _fixture_at(event: Tournament, table_id: int) -> Fixture | None:
    return next((each for each in event.fixtures if each.table_id == table_id), None)


def _check_live(event: Tournament) -> None:
    if event.progress not in (Progress.OPEN, Progress.PLAYING):
        raise Refusal("That event is over.")
