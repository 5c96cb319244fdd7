"""Taking a seat back, opening one, and sitting down as a substitute."""

from cogs.client import Cog, Interaction
from cogs.messages import addresses as to
from cogs.support import access, panels, replies
from cogs.support.clicks import on_click
from hosting.actions import seating
from hosting.model.errors import Refusal
from rules.engine import count


class Seats(Cog):
    @on_click(to.TakeSeatBack)
    async def take_back(self, interaction: Interaction, click: to.TakeSeatBack) -> None:
        await replies.in_place(interaction)
        table = await access.visible_table(interaction, click.table)
        table, others = await self.hosting.tables.take_seats_back(table.id, interaction.user.id)
        notice = (
            f"You also have your seat back at {count(others, 'other table')}." if others else ""
        )
        await panels.show_outcome(interaction, table, notice=notice)

    @on_click(to.OpenSeat)
    async def open_seat(self, interaction: Interaction, click: to.OpenSeat) -> None:
        await replies.in_place(interaction)
        table = await access.visible_table(interaction, click.table)
        moderator = access.may_moderate(interaction, table)
        await self.act(interaction, table, seating.open_seat, click.seat, moderator=moderator)
        await replies.tell(interaction, "The seat is open, and shows in `/game list`.")

    @on_click(to.Substitute)
    async def substitute(self, interaction: Interaction, click: to.Substitute) -> None:
        await replies.privately(interaction)
        table = await access.visible_table(interaction, click.table)
        if interaction.guild_id != table.guild_id:
            raise Refusal("Take the seat from the table's own server.")
        table = await self.hosting.tables.substitute(
            table.id, click.seat, replies.person(interaction)
        )
        await panels.show_outcome(interaction, table)
        await panels.offer_time_zone(interaction)
