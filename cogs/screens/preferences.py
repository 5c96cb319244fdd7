"""A player's settings."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import SELECT_LENGTH, Button, Option, Row, Select, in_rows
from cogs.messages.message import Card, Message
from hosting.actions.clocks import PACE
from hosting.model.players import Player, zone
from hosting.model.table import Table
from hosting.use_cases.players import Absence
from rules.engine import count, listed

SWITCHES = {
    "buzz_by_dm": ("Turns buzz in the game's channel", "Turns buzz by DM"),
    "confirms": ("Moves are made with no confirming tap", "Confirm a move that cannot be undone"),
    "text_only": ("Boards are pictures", "Boards are text"),
}
"""Each of a player's switches, in words for off and for on."""

COMMON_ZONES = [
    *("Pacific/Honolulu", "America/Anchorage", "America/Los_Angeles", "America/Denver"),
    *("America/Chicago", "America/Mexico_City", "America/New_York", "America/Halifax"),
    *("America/Sao_Paulo", "Europe/London", "Europe/Paris", "Africa/Lagos", "Europe/Athens"),
    *("Africa/Johannesburg", "Europe/Moscow", "Asia/Dubai", "Asia/Kolkata", "Asia/Bangkok"),
    *("Asia/Singapore", "Asia/Tokyo", "Australia/Brisbane", "Australia/Sydney"),
    *("Pacific/Auckland", "UTC"),
]


def editor(player: Player, now: datetime, problem: str = "") -> Message:
    switches: list[Row] = [
        Select(
            words[0],
            to.ChangeSetting(switch),
            [Option(words[on], str(on), current=getattr(player, switch) == on) for on in (0, 1)],
        )
        for switch, words in SWITCHES.items()
    ]
    return Message(
        text.lines(
            problem,
            "**Your settings**, for every table. A change is saved at once.",
            _quiet_hours(player, now),
            away(player, now),
            "For another zone or other hours, give `/settings` a `time_zone:` or `quiet_hours:`.",
        ),
        rows=[_zones(COMMON_ZONES, now, current=player.time_zone), *switches, _paces(player)],
    )


def usual_pace(player: Player) -> str:
    pace = text.pace(player.usual_pace or PACE.default)
    return (
        f"From now on `/find` gets you games at {pace}. Those that you are in keep their pace, and "
        "`/settings` changes this again."
    )


def avoided(names: Mapping[str, str], shared: Sequence[Table]) -> Message:
    """`shared` are lobbies in which they sit with whoever was just added."""
    everyone = listed(f"**{text.escaped(each)}**" for each in names.values())
    terms = (
        "`/find` never seats you with someone whom you avoid, and their invitations don't reach "
        "you. Nothing tells them. It does not govern open lobbies or events, which either of you "
        "can still join."
    )
    options = [Option(name, mark) for mark, name in names.items()]
    said = f"You avoid {everyone}." if names else "You avoid nobody. Name one with `player:`."
    sharing = [f"You are both still seated at {text.whereabouts(each)}." for each in shared[:5]]
    rows = in_rows([Button(f"Leave #{each.id}", to.Leave(each.id)) for each in shared[:5]])
    if names:
        rows.append(Select("Take someone off the list", to.StopAvoiding(), options))
    return Message(terms, cards=[Card(text.lines(said, *sharing))], rows=rows)


def time_zone_offer(now: datetime) -> Message:
    return Message(
        "Tell me your time zone, and from 23:00 to 08:00 nothing will buzz and no deadline will "
        "fall. If yours is not listed, use `/settings time_zone:`. I won't ask again.",
        rows=[_zones(COMMON_ZONES, now)],
    )


def zone_picker(
    typed: str, zones: Sequence[str], now: datetime, problem: str, *, known: bool
) -> Message:
    doubt = "could mean more than one time zone" if known else "is no time zone that I know"
    ordered = sorted(zones, key=lambda name: now.astimezone(zone(name)).replace(tzinfo=None))
    starts = range(0, len(ordered), SELECT_LENGTH)
    return Message(
        text.lines(
            f"“{text.escaped(typed)}” {doubt}. Pick yours by the time that it is there now.",
            problem,
        ),
        rows=[_zones(ordered[at : at + SELECT_LENGTH], now, f"zone{at}") for at in starts],
    )


def zone_label(name: str, now: datetime) -> str:
    return f"{now.astimezone(zone(name)):%a %H:%M} · {name.replace('_', ' ')}"


def _zones(
    zones: Sequence[str], now: datetime, name: str = "zone", current: str | None = None
) -> Select:
    options = [Option(zone_label(each, now), each, current=each == current) for each in zones]
    first, last = (f"{now.astimezone(zone(each)):%a %H:%M}" for each in (zones[0], zones[-1]))
    placeholder = "Your time zone" if name == "zone" else f"Where it is {first} to {last}"
    return Select(placeholder, to.ChangeSetting(name), options)


def _paces(player: Player) -> Select:
    paces = {"any": "Any"} | dict(PACE.values)
    options = [
        Option(
            f"Usual pace for /find: {words.lower()}",
            pace,
            current=pace == (player.usual_pace or "any"),
        )
        for pace, words in paces.items()
    ]
    return Select("Usual pace", to.ChangeSetting("usual_pace"), options)


def _quiet_hours(player: Player, now: datetime) -> str:
    if player.time_zone is None:
        return "Quiet hours need your time zone, and you have not given one."
    local = now.astimezone(zone(player.time_zone))
    where = (
        f"Your time zone is {player.time_zone.replace('_', ' ')}, where it is now {local:%H:%M}."
    )
    if player.quiet_from == player.quiet_to:
        return f"{where} Quiet hours are off."
    start, end = (f"{at // 60:02}:{at % 60:02}" for at in (player.quiet_from, player.quiet_to))
    return f"{where} From {start} to {end} nothing buzzes, and a deadline waits until you wake."


def away(player: Player, now: datetime) -> str:
    if player.away(int(now.timestamp())) is None:
        return ""
    how = "your clocks are stopped"
    if player.away_covered:
        how = "the computer plays for you in events, and wherever another person is playing"
    return f"You are away until {text.timestamp(player.away_until)}, and {how}."


def absence(taken: Absence, now: datetime) -> str:
    player, alone = taken
    said = [away(player, now) or "You are back."]
    if player.away_covered and away(player, now):
        said.append("In an event, a game in which you never move yourself scores nothing.")
    if alone and player.away_covered and away(player, now):
        said.append(f"Nobody else is playing at {count(alone, 'table')}, where it waits for you.")
    left = player.away_days_left(int(now.timestamp()))
    return " ".join([*said, f"You have {count(left, 'away day')} left this year."])
