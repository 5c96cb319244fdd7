"""`slowplay`: connect to Discord and host games."""

import asyncio
import itertools
import logging
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path

import aiohttp
import discord

from cogs.client import Client
from cogs.delivery import refusals
from cogs.support.venues import PERMISSIONS
from console import settings
from console.lifetime import run_until_stopped
from hosting import VERSION
from hosting.storage import opening
from hosting.storage.database import Database
from hosting.storage.opening import CannotOpen

log = logging.getLogger("slowplay")

FIRST_WAIT = 2
LONGEST_WAIT = 300
_BAD_TOKEN = "Discord refused DISCORD_TOKEN: reset it on the application's Bot page."
_CLOSURES = {4004: _BAD_TOKEN}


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
        raise SystemExit(_BAD_TOKEN) from None
    except discord.ConnectionClosed as closure:
        raise SystemExit(
            _CLOSURES.get(closure.code, f"Discord closed the connection with code {closure.code}.")
        ) from None
    except discord.HTTPException as error:
        raise SystemExit(f"Discord refused the bot: {' '.join(str(error).split())}.") from None
    log.info("Stopped cleanly")


async def _serve(create_bot: Callable[[Path], Client], database: Path, token: str) -> None:
    # Discord limits logins, so find out first whether the database will open.
    await asyncio.to_thread(opening.check, database)
    await (await Database.open(database)).close()
    log.info("Slowplay %s; the database is %s", VERSION, database)
    for attempt in itertools.count():
        try:
            await _host(create_bot(database), token)
        except (
            discord.HTTPException,
            discord.GatewayNotFound,
            aiohttp.ClientError,
            OSError,
        ) as error:
            if isinstance(error, discord.HTTPException) and not _will_pass(error):
                raise
            wait = min(FIRST_WAIT * 2**attempt, LONGEST_WAIT)
            reason = " ".join(str(error).split())[:200] or type(error).__name__
            log.warning("Discord could not be reached (%s). Trying again in %d s", reason, wait)
            await asyncio.sleep(wait)
        else:
            return


async def _host(bot: Client, token: str) -> None:
    try:
        await bot.login(token)
        assert bot.application_id is not None
        invite = discord.utils.oauth_url(bot.application_id, permissions=PERMISSIONS)
        log.info("Invite the bot with %s", invite)
        await bot.connect()
    finally:
        await bot.close()


def _will_pass(error: discord.HTTPException) -> bool:
    return error.status != HTTPStatus.UNAUTHORIZED and refusals.cause_of(error) is None
