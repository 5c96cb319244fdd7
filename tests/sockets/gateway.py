"""The stand-in's gateway: identifying, resuming, heartbeats and asking after members."""

from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web

from tests.sockets import payloads


@dataclass
class Session:
    id: str
    socket: web.WebSocketResponse
    events: list = field(default_factory=list)

    async def dispatch(self, name, data):
        """An event that cannot be sent now is kept, for when the session resumes."""
        self.events.append({"op": 0, "t": name, "s": len(self.events) + 1, "d": data})
        with suppress(ConnectionError):
            await self.socket.send_json(self.events[-1])


class Gateway:
    def __init__(self, guilds, shards):
        self.guilds, self.shards = guilds, shards
        self.channels = {
            each: payloads.channel(each, guild_id)
            for guild_id in guilds
            for each in guilds[guild_id]
        }
        self.url = ""
        self.sessions = {}
        self.greetings = []
        """('identify' or 'resume', shard), in order."""
        self.member_queries = 0
        self.not_found = set()
        """Those for whom a member query comes back empty."""
        self.close_with = None

    def session_of(self, guild_id):
        return self.sessions[((guild_id or 0) >> 22) % self.shards]

    async def change_channel(self, channel_id, **facts):
        channel = self.channels[channel_id] = self.channels[channel_id] | facts
        await self.session_of(int(channel["guild_id"])).dispatch("CHANNEL_UPDATE", channel)

    async def interrupt(self, *, resumable):
        await self.sessions[0].socket.send_json({"op": 7 if resumable else 9, "d": False})

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._answer(socket, **frame.json())
        return socket

    async def _answer(self, socket, op, d):
        if op == 1:
            await socket.send_json({"op": 11})
        elif op == 2 and self.close_with:
            await socket.close(code=self.close_with)
        elif op == 2:
            await self._identify(socket, d["shard"])
        elif op == 6:
            await self._resume(socket, d["session_id"], d["seq"])
        elif op == 8:
            self.member_queries += 1
            found = [
                payloads.member(each) for each in d["user_ids"] if int(each) not in self.not_found
            ]
            chunk = {"members": found, "chunk_index": 0, "chunk_count": 1}
            asked = {"guild_id": str(d["guild_id"]), "nonce": d["nonce"]}
            await self.session_of(int(d["guild_id"])).dispatch("GUILD_MEMBERS_CHUNK", chunk | asked)

    async def _identify(self, socket, shard):
        session = self.sessions[shard[0]] = Session(f"session{len(self.greetings)}", socket)
        own = [each for each in self.guilds if (each >> 22) % self.shards == shard[0]]
        ready = {
            "user": payloads.user(payloads.BOT),
            "guilds": [{"id": str(each), "unavailable": True} for each in own],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": shard,
        }
        await session.dispatch("READY", ready)
        for each in own:
            channels = [self.channels[number] for number in self.guilds[each]]
            await session.dispatch("GUILD_CREATE", payloads.guild(each, channels))
        self.greetings.append(("identify", shard[0]))

    async def _resume(self, socket, session_id, last_seen):
        for shard, session in self.sessions.items():
            if session.id == session_id:
                session.socket = socket
                for event in session.events[last_seen:]:
                    await socket.send_json(event)
                await session.dispatch("RESUMED", {})
                self.greetings.append(("resume", shard))
                return
        await socket.send_json({"op": 9, "d": False})
