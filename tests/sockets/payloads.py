"""The least that discord.py accepts for each thing that the stand-in sends."""

APPLICATION = BOT = 900
OWNER = 901
EVERYTHING = str(2**51 - 1 - 8)
TEXT, NEWS, NEWS_THREAD, PUBLIC_THREAD = 0, 5, 10, 11
STAMP = "2026-01-01T00:00:00+00:00"


def user(user_id):
    return {"id": str(user_id), "username": f"P{user_id}", "discriminator": "0", "avatar": None}


def member(user_id):
    return {"user": user(user_id), "roles": [], "joined_at": STAMP, "flags": 0}


def application():
    return {
        "id": str(APPLICATION),
        "name": "Slowplay",
        "description": "",
        "icon": None,
        "bot_public": False,
        "bot_require_code_grant": False,
        "owner": user(OWNER),
        "verify_key": "",
        "flags": 0,
    }


def channel(channel_id, guild_id):
    return {
        "id": str(channel_id),
        "guild_id": str(guild_id),
        "type": TEXT,
        "name": f"games-{channel_id}",
        "position": 0,
        "permission_overwrites": [],
    }


def obfuscated(guild_id):
    """What replaces the facts of a channel that the bot cannot view."""
    nobody_views = {"id": str(guild_id), "type": 0, "allow": "0", "deny": str(1 << 10)}
    return {"name": "___hidden___", "flags": 1 << 17, "permission_overwrites": [nobody_views]}


def thread(thread_id, parent, name, kind):
    return {
        "id": str(thread_id),
        "guild_id": parent["guild_id"],
        "parent_id": parent["id"],
        "owner_id": str(BOT),
        "type": kind,
        "name": name,
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {
            "archived": False,
            "auto_archive_duration": 10080,
            "archive_timestamp": STAMP,
        },
    }


def guild(guild_id, channels):
    everyone = {
        "id": str(guild_id),
        "name": "@everyone",
        "permissions": EVERYTHING,
        "position": 0,
        "colors": {"primary_color": 0},
    }
    return {
        "id": str(guild_id),
        "name": "A server",
        "unavailable": False,
        "owner_id": str(OWNER),
        "member_count": 2,
        "roles": [everyone],
        "members": [member(BOT)],
        "channels": channels,
    }


def dm(user_id):
    return {"id": str(dm_id(user_id)), "type": 1, "recipients": [user(user_id)]}


def dm_id(user_id):
    return 10**15 + user_id


def message(message_id, channel_id):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": user(BOT),
        "type": 0,
        "content": "",
        "timestamp": STAMP,
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "flags": 0,
        **{
            name: []
            for name in ("mentions", "mention_roles", "attachments", "embeds", "components")
        },
    }


def interaction(number, kind, data, user_id, place):
    """`place` is a server's channel, or None for a DM."""
    where = {"user": user(user_id), "channel": dm(user_id), "context": 1}
    if place:
        where = {
            "member": member(user_id) | {"permissions": EVERYTHING},
            "guild_id": place["guild_id"],
            "channel": place,
            "context": 0,
        }
    return where | {
        "id": str(number),
        "application_id": str(APPLICATION),
        "type": kind,
        "token": f"token{number}",
        "version": 1,
        "data": data,
        "app_permissions": EVERYTHING,
        "attachment_size_limit": 10 * 2**20,
    }


def command(name, options):
    kinds = {str: 3, int: 4, bool: 5}
    given = [{"name": key, "type": kinds[type(v)], "value": v} for key, v in options.items()]
    root, *sub = name.split()
    nested = [{"name": sub[0], "type": 1, "options": given}] if sub else given
    return {"id": "1", "name": root, "type": 1, "options": nested}
