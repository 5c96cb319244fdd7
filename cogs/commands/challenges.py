"""`/challenge`, and its scores."""

from discord import app_commands

from cogs.client import Cog, Interaction
from cogs.messages import addresses as to
from cogs.screens import challenges
from cogs.support import access, panels, replies
from cogs.support.clicks import on_click
from hosting.model.errors import Refusal
from hosting.model.weeks import Week


class Challenges(Cog):
    @app_commands.command(
        description="This week's game against the computer, with the same dice for the whole server"
    )
    async def challenge(self, interaction: Interaction) -> None:
        await self.take(interaction, to.Challenge())

    @on_click(to.Challenge)
    async def take(self, interaction: Interaction, click: to.Challenge) -> None:
        await replies.privately(interaction)
        if (guild_id := click.guild or interaction.guild_id) is None:
            raise Refusal("Each server has a challenge of its own, so use `/challenge` in yours.")
        person = await access.as_known(self.client, await access.member_of(interaction, guild_id))
        table = await self.hosting.challenges.take(guild_id, person)
        table = await self.hosting.scheduler.after_computers(table)
        is_new = table.under_way and not any(each.moved for each in table.holders)
        await panels.show(interaction, table, news=challenges.TERMS if is_new else "")

    @on_click(to.Scores)
    async def read_scores(self, interaction: Interaction, click: to.Scores) -> None:
        await (replies.privately if click.page is None else replies.in_place)(interaction)
        await access.member_of(interaction, click.guild)
        challenge, earlier = await self.hosting.challenges.of(Week(click.guild, click.week))
        if challenge is None:
            raise Refusal("That week had no challenge. `/challenge` gives you this week's.")
        is_over = challenge.week != self.hosting.challenges.this_week(click.guild)
        shown = challenges.scores(
            challenge, earlier, click.page or 0, interaction.user.id, is_over=is_over
        )
        await replies.show(interaction, shown)
