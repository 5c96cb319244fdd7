"""A server's set-up, for its moderators."""

from collections.abc import Mapping, Sequence

from cogs.messages import text
from cogs.messages.message import Card, Message
from hosting.actions.clocks import PACE
from hosting.model.servers import Server
from rules.engine import count, listed


def summary(server: Server, lacking: Mapping[int, Sequence[str]]) -> Message:
    """`lacking` holds the permissions that the bot is missing, by channel."""
    channels = (
        listed(f"<#{each}>" for each in server.channels) if server.channels else "any channel"
    )
    if server.forum_id:
        home = f"a post in <#{server.forum_id}>"
    else:
        home = (
            "a thread of its own" if server.threads else "its channel, or a thread if that is busy"
        )
    settings = text.lines(
        f"**Games start in:** {channels}",
        f"**A table is played in:** {home}",
        f"**Default pace:** {PACE.values[server.pace or PACE.default]}",
        f"**Results go to:** {f'<#{server.results_id}>' if server.results_id else 'no channel'}",
        f"**The weekly post:** {_weekly(server)}",
        f"**Barred:** {count(len(server.barred), 'member')}",
    )
    checks = (
        f"❌ In <#{channel}> I need {listed(missing)}." if missing else f"✅ <#{channel}> is ready."
        for channel, missing in lacking.items()
    )
    return Message(cards=[Card(text.paragraphs(settings, text.lines(*checks)), "Set-up")])


def _weekly(server: Server) -> str:
    if channel_id := server.weekly_venue.channel_id:
        return f"in <#{channel_id}>"
    return (
        "off" if server.weekly_off else "none until you use `/tables welcome` or `weekly_channel:`"
    )
