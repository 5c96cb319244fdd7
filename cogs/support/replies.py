"""Answering an interaction: acknowledge first of all, then show a message or say why not."""

from collections.abc import Sequence

import discord
from discord import InteractionResponseType

from cogs.client import Interaction
from cogs.delivery.refusals import UPLOADS_LIMITED
from cogs.messages.message import Message
from hosting.model.players import Person

_PUBLIC = "deferred in public"
_PERSON = "person"
_FIRST_SHOWN = "first shown"


def person(interaction: Interaction) -> Person:
    """Once the interaction is acknowledged, with the name that tells them from a namesake."""
    plain = Person(interaction.user.id, interaction.user.display_name)
    known: Person = interaction.extras.get(_PERSON, plain)
    return known


def clicked_in_public(interaction: Interaction) -> bool:
    message = interaction.message
    return bool(interaction.guild_id and message and not message.flags.ephemeral)


async def privately(interaction: Interaction) -> None:
    """Acknowledge. The answer will be a new message that only this person sees."""
    await _acknowledge(interaction, ephemeral=True, thinking=True)


async def publicly(interaction: Interaction) -> None:
    interaction.extras[_PUBLIC] = True
    await _acknowledge(interaction, thinking=True)


async def in_place(interaction: Interaction) -> None:
    """Acknowledge. The answer will replace the clicked message, unless others can see that."""
    await (privately if clicked_in_public(interaction) else for_everyone_in_place)(interaction)


async def for_everyone_in_place(interaction: Interaction) -> None:
    await _acknowledge(interaction)


async def show(interaction: Interaction, message: Message) -> int:
    """Returns the message's id. A picture that the message already has is not uploaded again."""
    painter, picture = interaction.client.painter, message.picture
    in_place = interaction.response.type is InteractionResponseType.deferred_message_update
    first = interaction.extras.setdefault(_FIRST_SHOWN, message) is message
    uploaded = interaction.message.attachments if interaction.message and in_place and first else []
    name = picture and picture.subject and painter.file_name(picture)
    files: Sequence[discord.Attachment | discord.File] = [
        each for each in uploaded if each.filename == name
    ] or await painter.files(message, interaction.user.id)
    try:
        shown = await interaction.edit_original_response(**message.parts(), attachments=files)
    except discord.HTTPException as error:
        if error.code != UPLOADS_LIMITED:
            raise
        parts = message.without_files().parts()
        shown = await interaction.edit_original_response(**parts, attachments=[])
    return shown.id


async def follow_up(interaction: Interaction, message: Message) -> None:
    files = await interaction.client.painter.files(message, interaction.user.id)
    await interaction.followup.send(**message.parts(), files=files, ephemeral=True)


async def tell(interaction: Interaction, said: str | Message) -> None:
    """Say something to this person alone, however the interaction was acknowledged."""
    message = Message(said) if isinstance(said, str) else said
    if not interaction.response.is_done():
        await interaction.response.send_message(**message.parts(), ephemeral=True)
    elif interaction.extras.get(_PUBLIC):
        await interaction.edit_original_response(content="One moment.")
        await follow_up(interaction, message)
        await interaction.delete_original_response()
    elif interaction.response.type is InteractionResponseType.deferred_channel_message:
        await show(interaction, message)
    else:
        await follow_up(interaction, message)


async def _acknowledge(
    interaction: Interaction, *, ephemeral: bool = False, thinking: bool = False
) -> None:
    await interaction.response.defer(ephemeral=ephemeral, thinking=thinking)
    interaction.extras[_PERSON] = await interaction.client.hosting.players.note_use(
        person(interaction), interaction.user.name, interaction.guild_id
    )
