"""Taking a seat back, opening one, and sitting down as a substitute."""

from cogs import access, panels, replies
from cogs.client import Cog, Interaction, on_click
from cogs.settings import offer_time_zone
from hosting import seating, turns
from hosting.errors import Refusal


class Seats(Cog):
    @on_click("reclaim")
    async def take_back(self, interaction: Interaction, table_id: str) -> None:
        await replies.privately(interaction)
        table = await access.visible_table(interaction, table_id)
        async with self.hosting.change(table.id) as table:
            seating.take_back(table, turns.seat_in_play(table, interaction.user.id))
        await panels.show_outcome(interaction, table)

    @on_click("offer")
    async def open_seat(self, interaction: Interaction, table_id: str, seat: str) -> None:
        await replies.in_place(interaction)
        table = await access.visible_table(interaction, table_id)
        moderator = access.may_moderate(interaction, table)
        async with self.hosting.change(table.id) as table:
            seating.open_seat(table, int(seat), interaction.user.id, moderator=moderator)
        await replies.tell(interaction, "The seat is open, and shows in `/game list`.")

    @on_click("sit")
    async def substitute(self, interaction: Interaction, table_id: str, seat: str) -> None:
        await replies.privately(interaction)
        table, user = await access.visible_table(interaction, table_id), interaction.user
        if interaction.guild_id != table.guild_id:
            raise Refusal("Take the seat from the table's own server.")
        await self.hosting.check_newcomer(table.guild_id, user.id)
        player = await self.hosting.player(user.id)
        async with self.hosting.change(table.id) as table:
            seating.substitute(table, int(seat), player, user.display_name)
        await panels.show_outcome(interaction, table)
        await offer_time_zone(interaction)
