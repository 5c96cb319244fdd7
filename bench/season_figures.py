"""A season's figures, from its diary and from the database."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from statistics import fmean

from discord.utils import snowflake_time

from bench.season_diary import SEATED_AGAIN, Diary, Turn
from bench.season_members import DAILY, Member
from bench.season_screens import BUZZ_KINDS
from hosting.formats.fixtures import Format
from hosting.model.kinds import Kind
from hosting.model.table import Table
from hosting.model.tournaments import Progress, Tournament
from hosting.storage import rows
from tests.cogs.events import event
from tests.hosting import scorer

DAY, WEEK = timedelta(days=1), timedelta(weeks=1)
WEEKS_COMPARED = 4


class Figures:
    """`headline` has a short value for each row of the seeds' table, and `details` the rest."""

    def __init__(self, diary: Diary, tables: dict[int, Table], events: list[Tournament]) -> None:
        self.headline: dict[str, str] = {}
        self.details: dict[str, str] = {}
        self._diary, self._tables, self._events = diary, tables, events
        self._games = [
            each
            for each in tables.values()
            if each.kind in (Kind.ORDINARY, Kind.TOURNAMENT) and each.state is not None
        ]
        self._turns = [each for each in diary.turns.values() if not each.in_challenge]
        self._count_games()
        self._count_active_members()
        self._count_turns()
        self._count_dry_spells()
        self._count_finds()
        self._count_buzzes()
        self._count_events()

    @classmethod
    async def of(cls, diary: Diary) -> "Figures":
        world = diary.world
        async with world.store.reading() as db:
            tables = await rows.values(db, "SELECT id FROM tables ORDER BY id")
            events = await rows.values(db, "SELECT id FROM tournaments ORDER BY id")
        return cls(
            diary,
            {number: await world.table(number) for number in tables},
            [await event(world, number) for number in events],
        )

    def _count_games(self) -> None:
        finished = [each for each in self._games if each.ending]
        in_events = sum(each.kind is Kind.TOURNAMENT for each in finished)
        alone = sum(len(each.people) == 1 for each in finished)
        self.headline["Games finished"] = str(len(finished))
        self.headline["… in events; with one person only"] = f"{in_events}; {alone}"
        self.details["Games finished, by game"] = _tally(each.game_id for each in finished)
        self.details["Games unfinished"] = str(len(self._games) - len(finished))
        self.details["Lobbies that never began"] = _tally(
            f"{'rematch' if each.rematch_of else 'other'} {each.ending.value}"
            for each in self._tables.values()
            if each.state is None and each.ending
        )
        lengths = defaultdict(list)
        for each in finished:
            lengths[each.game_id, each.pace].append((_end(each) - _start(each)) / DAY)
        self.details["Mean days a game, by game and pace"] = ", ".join(
            f"{game} {pace} {fmean(days):.1f} (of {len(days)})"
            for (game, pace), days in sorted(lengths.items())
        )

    def _count_active_members(self) -> None:
        """The first weeks count from the season's start, and the last ones back from its end."""
        diary = self._diary
        whole_weeks = (diary.now - diary.start) // WEEK
        weeks = range(max(1, min(WEEKS_COMPARED, whole_weeks)))
        first = [diary.start + each * WEEK for each in weeks]
        last = [diary.now - (each + 1) * WEEK for each in weeks]
        staying = {each for each in diary.members if not each.vanishes_on}
        founders = {each for each in staying if not each.comes_on}
        for which, turns in (("", diary.turns.values()), (", no challenge", self._turns)):
            for who, group in (("20 founders", founders), ("22 with latecomers", staying)):
                early, late = (fmean(_active(turns, group, w) for w in ws) for ws in (first, last))
                row = f"Active a week, first → last four: {who}{which}"
                self.headline[row] = f"{early:.2f} → {late:.2f}"
            self.details[f"Active each week, of the 22{which}"] = " ".join(
                str(_active(turns, staying, diary.start + each * WEEK))
                for each in range(whole_weeks)
            )

    def _count_turns(self) -> None:
        for which, turns in (("", self._turns), (", challenge too", self._diary.turns.values())):
            made = Counter(each.member for each in turns)
            busiest = sum(number for _, number in made.most_common(4))
            self.headline[f"Busiest four's share of turns{which}"] = _share(busiest, len(turns))
        self.details["Turns at tables"] = _tally(each.member.name for each in self._turns)
        challenges = {each.table for each in self._diary.turns.values() if each.in_challenge}
        self.details["Challenges played"] = str(len(challenges))
        kinds = {self._diary.people[each].id: _sort_of(each) for each in self._diary.members}
        self.details["Turns missed"] = _tally(
            kinds[holder.player.id]
            for table in self._games
            for holder in table.holders
            if holder.player
            for _ in range(holder.missed_in_all)
        )

    def _count_dry_spells(self) -> None:
        """Latecomers count as daily members. Every visit shows an offer: the welcome's Find."""
        diary = self._diary
        daily = [e for e in diary.members if e.kind is DAILY and not e.vanishes_on]
        for wish, asked in (("asked", True), ("declined", False)):
            group = [e for e in daily if e.wants_to_hear is asked and diary.offers_seen[e]]
            for which, visits in (("", True), (", visits not counted", False)):
                spells = {each.name: self._dry_spell(each, visits=visits) for each in group}
                row = f"days with no game or offer: daily, {wish} to hear{which}"
                self.headline[f"Most {row}"] = f"{max(spells.values(), default=0):.1f}"
                self.details[f"Each one's most {row}"] = ", ".join(
                    f"{name} {days:.1f}" for name, days in spells.items()
                )

    def _dry_spell(self, member: Member, *, visits: bool) -> float:
        """From their first visit on. A seat in a lobby is not yet a game."""
        diary, seen = self._diary, self._diary.offers_seen[member]
        moments = [e.at for e in diary.heard if e.member is member and e.offers_a_game]
        spans = [(each, each) for each in (*moments, *(seen if visits else ()), diary.now)]
        spans += [
            (_start(table), _end(table) if table.ending else diary.now)
            for table in self._games
            if table.has_seated(diary.people[member].id)
        ]
        longest, reached = timedelta(), seen[0]
        for start, end in sorted(spans):
            longest, reached = max(longest, start - reached), max(reached, end)
        return longest / DAY

    def _count_finds(self) -> None:
        diary = self._diary
        for way, name in (("find", "Finds"), ("keep", "Keeps"), (SEATED_AGAIN, "Seated again")):
            seatings = [(e.at, self._tables[e.table]) for e in diary.seatings if e.way == way]
            games = Counter(table.game_id for _, table in seatings)
            row = f"{name}: seatings, and the largest share"
            self.headline[row] = "0"
            for game, number in games.most_common(1):
                self.headline[row] = f"{len(seatings)}, {game} {_share(number, len(seatings))}"
            self.details[f"{name}, by game"] = _tally(games.elements())
            lost = sum(table.state is None and bool(table.ending) for _, table in seatings)
            waits = [
                ((diary.now if table.state is None else _start(table)) - at) / timedelta(hours=1)
                for at, table in seatings
                if table.state is not None or not table.ending
            ]
            row = f"{name}: most hours to the start; never begun"
            self.headline[row] = f"{max(waits, default=0):.1f}; {lost}"
        seated = Counter(each.way for each in diary.seatings)
        self.details["Seats got, of tries"] = ", ".join(
            f"{way} {seated[way]} of {tries}" for way, tries in diary.tried.most_common()
        )
        self.details["Buttons gone before their tap"] = _tally(diary.gone.elements())

    def _count_buzzes(self) -> None:
        diary, turns = self._diary, max(len(self._turns), 1)
        kinds = Counter(each.kind for each in diary.heard if each.kind)
        in_company = sum(len(self._tables[each.table].people) > 1 for each in self._turns)
        self.headline["Turns at tables"] = str(len(self._turns))
        self.headline["Buzzes a turn"] = f"{kinds.total() / turns:.2f}"
        self.headline["… over only the turns with another person"] = (
            f"{kinds.total() / max(in_company, 1):.2f}"
        )
        for kind in BUZZ_KINDS:
            self.headline[f"… {kind}"] = f"{kinds[kind] / turns:.3f} ({kinds[kind]})"
        totals = []
        for member in (each for each in diary.members if each.vanishes_on):
            gone = diary.start + member.vanishes_on * DAY
            after = [each for each in diary.heard if each.member is member and each.at >= gone]
            totals.append(str(sum(bool(each.kind) for each in after)))
            wish = "asked" if member.wants_to_hear else "declined"
            last = f"; the last on day {(after[-1].at - diary.start).days}" if after else ""
            self.details[f"After vanishing on day {member.vanishes_on} ({wish} to hear)"] = (
                _tally(each.kind or "silent DM" for each in after) + last
            )
        self.headline["Buzzes after vanishing on days 6, 18, 40"] = ", ".join(totals)

    def _count_events(self) -> None:
        over = [each for each in self._events if each.progress is Progress.OVER]
        rightful = sum(each.champion_id == self._rightful_champion(each) for each in over)
        self.headline["Events finished; with the rightful title"] = f"{len(over)}; {rightful}"
        self.details["Events"] = ", ".join(
            f"{len(each.entrants)} entrants {each.progress.value}"
            + (f" on day {self._day_of_end(each)}" if each.ended_at else "")
            for each in self._events
        )

    def _day_of_end(self, over: Tournament) -> int:
        ended = datetime.fromtimestamp(over.clock.unix(over.ended_at), UTC)
        return (ended - self._diary.start).days

    def _rightful_champion(self, over: Tournament) -> int | None:
        games = [
            scorer.Game(
                fixture.stage,
                [
                    scorer.Seat(e.entrant, e.place, e.forfeit, sum(e.holder.reply_times))
                    for e in self._tables[fixture.table_id].seats
                    if e.entrant
                ],
            )
            for fixture in over.fixtures
            if fixture.table_id
        ]
        byes = [(f.stage, number) for f in over.fixtures if f.is_bye for number in f.entrants]
        entrants = dict(enumerate(over.entrants, 1))
        withdrawn = {number for number, each in entrants.items() if each.out}
        knockout = over.format is Format.KNOCKOUT
        _, champion = scorer.score(entrants, games, byes, withdrawn, knockout=knockout)
        return champion and entrants[champion].player_id


def _start(table: Table) -> datetime:
    return snowflake_time(table.dice.message_id)


def _end(table: Table) -> datetime:
    return datetime.fromtimestamp(table.clock.unix(table.active_at), UTC)


def _active(turns: Iterable[Turn], group: set[Member], week: datetime) -> int:
    return len({each.member for each in turns if week <= each.at < week + WEEK} & group)


def _sort_of(member: Member) -> str:
    return "vanishing" if member.vanishes_on else member.kind.name


def _share(part: int, whole: int) -> str:
    return f"{part / max(whole, 1):.1%}"


def _tally(names: Iterable[str]) -> str:
    return ", ".join(f"{name} {number}" for name, number in Counter(names).most_common()) or "none"
