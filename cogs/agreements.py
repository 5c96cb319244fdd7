"""Resigning from, ending, pausing and resuming a game."""

from discord import ButtonStyle

from cogs import access, replies, text, venues
from cogs.client import Cog, Interaction, on_click
from cogs.controls import Button, address
from cogs.message import Message
from hosting import endings, moderation, seating, turns, votes
from hosting.errors import Refusal
from hosting.table import Motion, Pause, Status, Table


class Agreements(Cog):
    @on_click("vote")
    async def answer(
        self, interaction: Interaction, table_id: str, named: str, answer: str
    ) -> None:
        await replies.privately(interaction)
        table, motion = await access.visible_table(interaction, table_id), Motion(named)
        if answer == "no":
            async with self.hosting.change(table.id) as table:
                votes.refuse(table, turns.seat_in_play(table, interaction.user.id), motion)
            await replies.tell(interaction, "The game goes on.")
        elif table.status is not Status.OVER and not table.votes.get(motion):
            raise Refusal(
                f"That proposal was turned down or carried. `/game {motion}` makes a new one."
            )
        else:
            await vote(interaction, table, motion)

    @on_click("overrule")
    async def overrule(self, interaction: Interaction, table_id: str) -> None:
        await replies.privately(interaction)
        await end_now(interaction, await access.visible_table(interaction, table_id))

    @on_click("resign")
    async def give_up(self, interaction: Interaction, table_id: str) -> None:
        await replies.privately(interaction)
        await resign(interaction, await access.visible_table(interaction, table_id), sure=True)

    @on_click("resume")
    async def carry_on(self, interaction: Interaction, table_id: str) -> None:
        await replies.privately(interaction)
        await resume(interaction, await access.visible_table(interaction, table_id))


async def vote(interaction: Interaction, table: Table, motion: Motion) -> None:
    async with interaction.client.hosting.change(table.id) as table:
        votes.vote(table, turns.seat_in_play(table, interaction.user.id), motion)
    if motion not in table.votes:
        outcome = "has ended" if motion is Motion.END else "is paused"
        await replies.tell(interaction, f"{text.full_title(table)} {outcome} by agreement.")
        return
    overrule = Button("End it now, as a moderator", address("overrule", table.id))
    rows = [[overrule]] if motion is Motion.END and access.may_moderate(interaction, table) else []
    sentence = "That happens once every other player agrees. Until then the game goes on."
    await replies.show(interaction, Message(sentence, rows=rows))


async def resign(interaction: Interaction, table: Table, *, sure: bool) -> None:
    """Where `/game resume` would make sense, the command next to it asks first."""
    if table.status is Status.LOBBY:
        raise Refusal("This game has not started. Tap Leave in its lobby instead.")
    seat = turns.seat_in_play(table, interaction.user.id)
    if not sure and (table.pause or table.seats[seat].lapsed):
        button = Button("Resign", address("resign", table.id), ButtonStyle.danger)
        question = "Give up your seat for good? To carry on instead, use `/game resume`."
        await replies.show(interaction, Message(question, rows=[[button]]))
        return
    async with interaction.client.hosting.change(table.id) as table:
        endings.resign(table, turns.seat_in_play(table, interaction.user.id))
    await replies.tell(interaction, f"You have resigned from {text.full_title(table)}.")


def host_may_end(table: Table, player_id: int) -> bool:
    return player_id == table.host_id and (
        table.status is Status.LOBBY or table.pause is Pause.FAULT
    )


async def end_now(interaction: Interaction, table: Table) -> None:
    async with interaction.client.hosting.change(table.id) as table:
        allowed = access.may_moderate(interaction, table) or host_may_end(
            table, interaction.user.id
        )
        if not allowed and table.status is not Status.OVER:
            ender = "its host" if table.status is Status.LOBBY else "its players together"
            raise Refusal(f"Only {ender}, or a moderator with Manage Threads, can end this.")
        moderation.end(table)
    await replies.tell(interaction, f"You have ended {text.full_title(table)}.")


async def resume(interaction: Interaction, table: Table) -> None:
    """A table that has given up its channel wakes in this one."""
    hosting = interaction.client.hosting
    elsewhere = (
        interaction.guild_id == table.guild_id and interaction.channel_id != table.channel_id
    )
    if moving := elsewhere and table.status is Status.SHELVED:
        venues.check_here(interaction, await hosting.server(table.guild_id))
    async with hosting.change(table.id) as table:
        seat = turns.seat_in_play(table, interaction.user.id)
        if moving:
            moderation.move(table, venues.here(interaction), "A player")
        if lapsed := table.seats[seat].lapsed:
            seating.take_back(table, seat)
        if table.pause or not lapsed:
            votes.resume(table, seat)
    await replies.tell(interaction, f"Play goes on at {text.whereabouts(table)}.")
