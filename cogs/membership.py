"""Whether a player is still in a table's server. No privileged intent tells the bot, so it asks."""

import asyncio
from typing import TYPE_CHECKING

import discord

from hosting.table import Table

if TYPE_CHECKING:
    from cogs.client import Client

PATIENCE = 5
_UNKNOWN_MEMBER = 10007


async def unseat_if_gone(client: "Client", table: Table, player_id: int) -> bool:
    """Someone who left or was banned loses their seats in that server. In doubt, they stay."""
    guild = client.get_guild(table.guild_id)
    if guild is None or guild.unavailable or await _is_member(client, guild, player_id):
        return False
    await client.hosting.remove_from_server(guild.id, player_id, "A player has left the server.")
    return True


async def _is_member(client: "Client", guild: discord.Guild, player_id: int) -> bool:
    """The gateway answers without spending one of the bot's 50 requests a second."""
    shard = client.get_shard(guild.shard_id)
    try:
        async with asyncio.timeout(PATIENCE):
            if shard is None or shard.is_ws_ratelimited():
                return bool(await guild.fetch_member(player_id))
            return bool(await guild.query_members(user_ids=[player_id], limit=1, cache=False))
    except discord.HTTPException as error:
        return error.code != _UNKNOWN_MEMBER
    except OSError:
        return True
