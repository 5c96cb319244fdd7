"""Resigning from, ending, pausing and resuming a game."""

from cogs.client import Cog, Interaction
from cogs.messages import addresses as to
from cogs.messages import text
from cogs.screens import conditions
from cogs.support import access, panels, replies
from cogs.support.clicks import on_click
from hosting.actions import endings, votes


class Agreements(Cog):
    @on_click(to.Vote)
    async def answer(self, interaction: Interaction, click: to.Vote) -> None:
        await replies.privately(interaction)
        table, agree = await access.visible_table(interaction, click.table), click.answer == "yes"
        table = await self.act(interaction, table, votes.answer, click.motion, agree=agree)
        moderator = access.may_moderate(interaction, table)
        after = conditions.after_vote(table, click.motion, moderator=moderator)
        await replies.tell(interaction, after if agree else "The game goes on.")

    @on_click(to.Overrule)
    async def overrule(self, interaction: Interaction, click: to.Overrule) -> None:
        await replies.privately(interaction)
        table = await access.visible_table(interaction, click.table)
        moderator = access.may_moderate(interaction, table)
        await self.act(interaction, table, votes.overrule, moderator=moderator)
        await replies.tell(interaction, f"You have ended {text.full_title(table)}.")

    @on_click(to.Resign)
    async def resign(self, interaction: Interaction, click: to.Resign) -> None:
        await replies.in_place(interaction)
        table = await access.visible_table(interaction, click.table)
        await self.act(interaction, table, endings.resign)
        await replies.show(interaction, conditions.resigned(table))

    @on_click(to.Resume)
    async def resume(self, interaction: Interaction, click: to.Resume) -> None:
        await replies.in_place(interaction)
        table = await access.visible_table(interaction, click.table)
        await panels.show_outcome(interaction, await self.act(interaction, table, votes.resume))
