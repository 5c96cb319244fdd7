"""A small Discord on 127.0.0.1: HTTP with uploads, nonces, threads and limits, and a gateway."""

import asyncio
import itertools
import json
import re
import time
from collections import defaultdict, deque
from dataclasses import dataclass, field

from aiohttp import web

from tests.sockets import payloads
from tests.sockets.gateway import Gateway

REQUESTS_A_SECOND = 50
POSTS_IN_A_CHANNEL, EVERY = 5, 5.0
GUILD, OTHER_GUILD = 2 << 22, 3 << 22


def reply(body, status=200, headers=None):
    """discord.py reads JSON only under exactly this content type."""
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in", **(headers or {})}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def too_many(seconds, *, everywhere):
    return reply({"message": "Slow down", "retry_after": seconds, "global": everywhere}, 429)


def refusal(code, status=403):
    return reply({"code": code, "message": "Refused"}, status)


def answering(response):
    async def fault(request, handler):
        return response()

    return fault


async def drop_after_handling(request, handler):
    response = await handler(request)
    request.transport.abort()
    return response


@dataclass
class Interaction:
    channel_id: int
    message: dict | None
    sent_at: float = field(default_factory=time.monotonic)
    acknowledged_after: float | None = None
    answers: int = 0
    form: dict | None = None
    follow_ups: list = field(default_factory=list)


class StandIn:
    def __init__(self, guilds=None, *, shards=1, latency=0.0, channel_limits=True):
        self.gateway = Gateway(guilds or {GUILD: [1, 2]}, shards)
        self.latency, self.channel_limits = latency, channel_limits
        self.messages = defaultdict(list)
        self.requests, self.limited, self.faults = [], 0, []
        self.commands, self.threads = [], []
        self.nicknames, self.refused_words = {}, {}
        """By person; and for each word that no thread's name may have, the code that says so."""
        self.dms_opened = []
        self._ids = itertools.count(10**17)
        self._interactions, self._nonces = {}, {}
        self._recent, self._recent_posts = deque(), defaultdict(deque)

    async def __aenter__(self):
        app = web.Application(middlewares=[self._gatekeeper], client_max_size=10 * 2**20)
        app.router.add_get("/", self.gateway.serve)
        for method, path, handler in [
            ("GET", "/users/@me", self._fixed(lambda _: payloads.user(payloads.BOT))),
            ("GET", "/oauth2/applications/@me", self._fixed(lambda _: payloads.application())),
            ("GET", "/gateway/bot", self._fixed(self._gateway_address)),
            (
                "GET",
                "/guilds/{guild}/members/{user}",
                self._fixed(lambda r: payloads.member(r["user"])),
            ),
            ("PUT", "/applications/{app}/commands", self._sync),
            ("POST", "/users/@me/channels", self._open_dm),
            ("POST", "/channels/{channel}/messages", self._post),
            ("POST", "/channels/{channel}/threads", self._make_thread),
            ("PATCH", "/channels/{channel}/messages/{message}", self._edit),
            ("POST", "/interactions/{id}/{token}/callback", self._acknowledge),
            ("PATCH", "/webhooks/{app}/{token}/messages/@original", self._answer),
            ("POST", "/webhooks/{app}/{token}", self._follow_up),
        ]:
            app.router.add_route(method, f"/api/v10{path}", handler)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def fail(self, pattern, how, times=1):
        """`how` takes the request and its handler, and answers in the handler's place."""
        self.faults += [(re.compile(pattern), how)] * times

    def posts(self, channel_id):
        return [each for each in self.messages[channel_id] if not each["flags"] & 64]

    async def command(self, user_id, guild_id, channel_id, name, /, **options):
        data = payloads.command(name, options)
        return await self._interact(2, data, user_id, guild_id, channel_id, None)

    async def click(self, user_id, guild_id, message, custom_id, value=None):
        data = {"custom_id": custom_id, "component_type": 3 if value else 2}
        data |= {"values": [value]} if value else {}
        return await self._interact(3, data, user_id, guild_id, int(message["channel_id"]), message)

    async def submit(self, user_id, guild_id, shown, text):
        """Fill in a form's one labelled field."""
        (label,) = shown.form["components"]
        field = {"type": 4, "id": 2, "custom_id": label["component"]["custom_id"], "value": text}
        filled = [{"type": label["type"], "id": 1, "component": field}]
        data = {"custom_id": shown.form["custom_id"], "components": filled}
        return await self._interact(5, data, user_id, guild_id, shown.channel_id, shown.message)

    async def _interact(self, kind, data, user_id, guild_id, channel_id, message):
        place = self.gateway.channels[channel_id] if guild_id else None
        event = payloads.interaction(next(self._ids), kind, data, user_id, place)
        if place:
            event["member"]["nick"] = self.nicknames.get(user_id)
        interaction = self._interactions[event["token"]] = Interaction(channel_id, message)
        event |= {"message": message} if message else {}
        await self.gateway.session_of(guild_id).dispatch("INTERACTION_CREATE", event)
        return interaction

    @web.middleware
    async def _gatekeeper(self, request, handler):
        line, now = f"{request.method} {request.path.removeprefix('/api/v10')}", time.monotonic()
        self.requests.append(line)
        if not re.search("/interactions/|/webhooks/|^GET /$", line):
            while self._recent and self._recent[0] <= now - 1:
                self._recent.popleft()
            if len(self._recent) >= REQUESTS_A_SECOND:
                self.limited += 1
                return too_many(self._recent[0] + 1 - now, everywhere=True)
            self._recent.append(now)
        try:
            for fault in self.faults:
                if fault[0].search(line):
                    self.faults.remove(fault)
                    return await fault[1](request, handler)
            response = await handler(request)
        except ConnectionError:  # the bot was killed in mid-request
            return web.Response(status=400)
        await asyncio.sleep(self.latency)
        return response

    def _fixed(self, body):
        async def handler(request):
            return reply(body(request.match_info))

        return handler

    def _gateway_address(self, _):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {
            "url": self.gateway.url,
            "shards": self.gateway.shards,
            "session_start_limit": limit,
        }

    async def _sync(self, request):
        self.commands = await request.json()
        return reply([])

    async def _open_dm(self, request):
        self.dms_opened.append(int((await request.json())["recipient_id"]))
        return reply(payloads.dm(self.dms_opened[-1]))

    async def _make_thread(self, request):
        body, channels = await request.json(), self.gateway.channels
        parent = channels[int(request.match_info["channel"])]
        for word, code in self.refused_words.items():
            if word in body["name"]:
                return refusal(code, 400)
        thread = payloads.thread(next(self._ids), parent, body["name"], body["type"])
        channels[int(thread["id"])] = thread
        self.threads.append(thread)
        session = self.gateway.session_of(int(parent["guild_id"]))
        await session.dispatch("THREAD_CREATE", thread | {"newly_created": True})
        return reply(thread, 201)

    async def _post(self, request):
        channel_id, body = int(request.match_info["channel"]), await self._body(request)
        recent, now = self._recent_posts[channel_id], time.monotonic()
        while recent and (recent[0] <= now - EVERY or not self.channel_limits):
            recent.popleft()
        if len(recent) >= POSTS_IN_A_CHANNEL:
            return too_many(recent[0] + EVERY - now, everywhere=False)
        recent.append(now)
        nonce = body.get("enforce_nonce") and body["nonce"]
        if nonce not in self._nonces or not nonce:
            self._nonces[nonce] = self._create(channel_id, body)
        headers = {
            "X-RateLimit-Limit": str(POSTS_IN_A_CHANNEL),
            "X-RateLimit-Remaining": str(POSTS_IN_A_CHANNEL - len(recent)),
            "X-RateLimit-Reset-After": f"{recent[0] + EVERY - now:.3f}",
            "X-RateLimit-Reset": f"{time.time() + recent[0] + EVERY - now:.3f}",
        }
        return reply(self._nonces[nonce], headers=headers)

    async def _edit(self, request):
        in_channel = self.messages[int(request.match_info["channel"])]
        for message in in_channel:
            if message["id"] == request.match_info["message"]:
                return reply(self._change(message, await self._body(request)))
        return reply({"code": 10008, "message": "Unknown Message"}, 404)

    async def _acknowledge(self, request):
        interaction, body = self._interactions[request.match_info["token"]], await request.json()
        interaction.acknowledged_after = time.monotonic() - interaction.sent_at
        if body["type"] in (4, 5):
            interaction.message = self._create(interaction.channel_id, body.get("data") or {})
        if body["type"] == 9:
            interaction.form = body["data"]
        interaction.answers += body["type"] == 4
        acknowledged = {"id": request.match_info["id"], "type": 3}
        return reply(
            {"interaction": acknowledged, "resource": {"type": 6 if body["type"] == 6 else 5}}
        )

    async def _answer(self, request):
        interaction = self._interactions[request.match_info["token"]]
        self._change(interaction.message, await self._body(request))
        interaction.answers += 1
        return reply(interaction.message)

    async def _follow_up(self, request):
        interaction = self._interactions[request.match_info["token"]]
        interaction.follow_ups.append(
            self._create(interaction.channel_id, await self._body(request))
        )
        return reply(interaction.follow_ups[-1])

    async def _body(self, request):
        if request.content_type == "application/json":
            return await request.json()
        form = await request.post()
        body = json.loads(form["payload_json"])
        for at, upload in enumerate(each for name, each in form.items() if name != "payload_json"):
            with upload.file as file:
                size = len(file.read())
            assert size, "an empty upload"
            stored = {"id": str(next(self._ids)), "size": size, "url": "", "proxy_url": ""}
            body["attachments"][at] |= stored | {"filename": upload.filename}
        return body

    def _create(self, channel_id, body):
        message = payloads.message(next(self._ids), channel_id) | {"at": time.monotonic()}
        message["pings"] = list(map(int, body.get("allowed_mentions", {}).get("users", ())))
        self.messages[channel_id].append(message)
        return self._change(message, body)

    def _change(self, message, body):
        message |= {
            k: body[k] for k in ("embeds", "components", "attachments", "flags") if k in body
        }
        message["content"] = body.get("content", message["content"]) or ""
        return message
