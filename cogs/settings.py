"""`/settings`: a player's preferences, for all their tables."""

from discord import app_commands

from cogs import replies
from cogs.client import Cog, Interaction, on_click
from cogs.controls import Option, Select, address
from cogs.message import Message
from hosting.table import Player

_SWITCHES = {
    "buzz_by_dm": ("Turns buzz in the game's channel", "Turns buzz by DM"),
    "confirms": ("Moves are made with no confirming tap", "Confirm a move that cannot be undone"),
    "text_only": ("Boards are pictures", "Boards are text"),
}
"""Each of a player's switches, in words for off and for on."""


class Settings(Cog):
    @app_commands.command(description="Choose how your turns reach you")
    async def settings(self, interaction: Interaction) -> None:
        await replies.privately(interaction)
        await replies.show(interaction, _editor(await self.hosting.player(interaction.user.id)))

    @on_click("setting")
    async def switch(self, interaction: Interaction, switch: str, value: str) -> None:
        await replies.in_place(interaction)
        async with self.hosting.change_player(interaction.user.id) as player:
            if switch in _SWITCHES:
                setattr(player, switch, value == "1")
        await replies.show(interaction, _editor(player))


def _editor(player: Player) -> Message:
    rows = [
        Select(
            words[0],
            address("setting", switch),
            [Option(words[on], str(on), current=getattr(player, switch) == on) for on in (0, 1)],
        )
        for switch, words in _SWITCHES.items()
    ]
    return Message("**Your settings**, for every table. A change is saved at once.", rows=rows)
