"""What each of Discord's refusals means."""

from http import HTTPStatus

import discord

from hosting.model.errors import Cause

UNKNOWN_MEMBER = 10007
UPLOADS_LIMITED = 400001
_QUARANTINED = 20026
_DMS_CLOSED = (50007, 50278)
_CHANNEL_CLOSED = (10003, 10004, 10008, 50001, 50013, 50083, 160005)
"""It, its server or the message is gone; the bot has no access; or a thread is shut."""
_FOR_NOW = (30046, 40003, 40004, 40006, 40333)
"""Editing old messages or opening DMs too fast; sending or a feature turned off; Cloudflare."""
_PASSING = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.UNAUTHORIZED)
"""A revoked token is among them, so that what is owed goes out under the next."""


def cause_of(error: discord.HTTPException) -> Cause | None:
    """None if it will pass."""
    server_error = error.status >= HTTPStatus.INTERNAL_SERVER_ERROR
    if server_error or error.status in _PASSING or error.code in _FOR_NOW:
        return None
    if error.code == _QUARANTINED:
        return Cause.QUARANTINE
    if error.code in _DMS_CLOSED:
        return Cause.DMS_CLOSED
    return Cause.CHANNEL_CLOSED if error.code in _CHANNEL_CLOSED else Cause.REJECTED
