"""Answering an interaction: acknowledge at once, then show a message or say why not."""

import discord
from discord import InteractionResponseType

from cogs.message import Message

_PUBLIC = "deferred in public"


async def privately(interaction: discord.Interaction) -> None:
    """Acknowledge. The answer will be a new message that only this person sees."""
    await interaction.response.defer(ephemeral=True, thinking=True)


async def publicly(interaction: discord.Interaction) -> None:
    await interaction.response.defer(thinking=True)
    interaction.extras[_PUBLIC] = True


async def in_place(interaction: discord.Interaction) -> None:
    """Acknowledge. The answer will replace the message that was clicked."""
    await interaction.response.defer()


async def show(interaction: discord.Interaction, message: Message) -> None:
    await interaction.edit_original_response(**await message.for_editing())


async def follow_up(interaction: discord.Interaction, message: Message) -> None:
    await interaction.followup.send(**await message.for_sending(), ephemeral=True)


async def tell(interaction: discord.Interaction, sentence: str) -> None:
    """Say something to this person alone, however the interaction was acknowledged."""
    if not interaction.response.is_done():
        await interaction.response.send_message(sentence, ephemeral=True)
    elif interaction.extras.get(_PUBLIC):
        await interaction.edit_original_response(content="That did not work.")
        await interaction.followup.send(sentence, ephemeral=True)
        await interaction.delete_original_response()
    elif interaction.response.type is InteractionResponseType.deferred_channel_message:
        await show(interaction, Message(sentence))
    else:
        await interaction.followup.send(sentence, ephemeral=True)
