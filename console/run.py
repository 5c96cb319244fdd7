"""`slowplay`: connect to Discord and host games."""

import logging
from collections.abc import Callable
from pathlib import Path

import aiohttp
import discord

from cogs.client import Client
from cogs.venues import PERMISSIONS
from console import settings
from console.lifetime import run_until_stopped
from hosting.database import CannotOpen, Database

log = logging.getLogger("slowplay")


def main(create_bot: Callable[[Path], Client]) -> None:
    token, database = settings.token(), settings.database()
    if not token.isascii() or len(token.split()) > 1:
        raise SystemExit("DISCORD_TOKEN holds more than a token: paste the token alone.")
    discord.utils.setup_logging()
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        run_until_stopped(_serve(create_bot, database, token))
    except CannotOpen as error:
        raise SystemExit(str(error)) from None
    except discord.LoginFailure:
        raise SystemExit(
            "Discord refused DISCORD_TOKEN: reset it on the application's Bot page."
        ) from None
    except (discord.HTTPException, aiohttp.ClientError, TimeoutError) as error:
        raise SystemExit(f"Discord could not be reached: {error}.") from None
    log.info("Stopped cleanly")


async def _serve(create_bot: Callable[[Path], Client], database: Path, token: str) -> None:
    # Discord limits logins, so find out first whether the database will open.
    await (await Database.open(database)).close()
    log.info("The database is %s", database)
    bot = create_bot(database)
    try:
        await bot.login(token)
        assert bot.application_id is not None
        invite = discord.utils.oauth_url(bot.application_id, permissions=PERMISSIONS)
        log.info("Invite the bot with %s", invite)
        await bot.connect()
    finally:
        await bot.close()
