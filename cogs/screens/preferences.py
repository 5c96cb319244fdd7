"""A player's settings."""

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Option, Row, Select
from cogs.messages.message import Message
from hosting.model.players import Player
from hosting.use_cases.players import Absence
from rules.engine import count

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


def editor(player: Player) -> Message:
    switches: list[Row] = [
        Select(
            words[0],
            to.ChangeSetting(switch),
            [Option(words[on], str(on), current=getattr(player, switch) == on) for on in (0, 1)],
        )
        for switch, words in SWITCHES.items()
    ]
    return Message(
        f"**Your settings**, for every table. A change is saved at once.\n{_quiet_hours(player)}\n"
        "For another zone or other hours, give `/settings` a `time_zone:` or `quiet_hours:`.",
        rows=[_zones(player.time_zone), *switches],
    )


def time_zone_offer() -> Message:
    return Message(
        "Tell me your time zone, and from 23:00 to 08:00 nothing will buzz and no deadline will "
        "fall. If yours is not listed, use `/settings time_zone:`. I won't ask again.",
        rows=[_zones(None)],
    )


def _zones(current: str | None) -> Select:
    zones = dict.fromkeys([*COMMON_ZONES, current or "UTC"])
    options = [Option(zone.replace("_", " "), zone, current=zone == current) for zone in zones]
    return Select("Your time zone", to.ChangeSetting("zone"), options)


def _quiet_hours(player: Player) -> str:
    if player.time_zone is None:
        return "With no time zone, you have no quiet hours."
    if player.quiet_from == player.quiet_to:
        return "Quiet hours are off."
    start, end = (f"{at // 60:02}:{at % 60:02}" for at in (player.quiet_from, player.quiet_to))
    return f"From {start} to {end} nothing buzzes and no deadline falls."


def absence(away: Absence, unix: int) -> str:
    player, alone = away
    left = f"You have {count(player.away_days_left(unix), 'away day')} left this year."
    if player.away(unix) is None:
        return f"You are back. {left}"
    until = text.timestamp(player.away_until)
    if not player.away_covered:
        return f"Your clocks are stopped until {until}. {left}"
    said = f"Until {until}, the computer plays for you wherever another person is playing."
    if alone:
        said += f" It never plays on by itself, so {count(alone, 'table')} will wait for you."
    return f"{said} {left}"
