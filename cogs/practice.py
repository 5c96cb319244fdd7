"""Practice games against the computer, with hints."""

from discord import ButtonStyle

from cogs import access, panels, replies, text
from cogs.client import Cog, Interaction, on_click
from cogs.controls import Button, address
from cogs.message import Message
from hosting import endings, lobby, turns
from hosting.errors import Refusal
from hosting.table import Ending
from rules import GAMES

HINT_SECONDS = 1.5


class Practice(Cog):
    @on_click("practice")
    async def begin(self, interaction: Interaction, game_id: str, replacing: str = "") -> None:
        await (replies.in_place if replacing else replies.privately)(interaction)
        user = interaction.user
        table = lobby.practice_table(
            GAMES[game_id], await self.hosting.player(user.id), user.display_name
        )
        if old_id := await self.hosting.find.live_in(table.channel_id):
            if replacing != str(old_id):
                await self._ask_before_replacing(interaction, old_id, game_id)
                return
            async with self.hosting.change(old_id) as old:
                endings.finish(old, Ending.AGREEMENT)
        await self.hosting.open(table)
        async with self.hosting.change(table.id) as table:
            for number in range(1, table.capacity):
                lobby.set_computers(table, user.id, number)
        sentence = f"Your practice game of {table.game.title} is in your DMs, or behind **Play**."
        play = Button("Play", address("play", table.id), ButtonStyle.primary)
        await replies.show(interaction, Message(sentence, rows=[[play]]))

    @on_click("hint")
    async def hint(self, interaction: Interaction, table_id: str) -> None:
        await replies.in_place(interaction)
        table = await access.visible_table(interaction, table_id)
        seat = turns.seat_in_play(table, interaction.user.id)
        draft = table.match.draft(seat)
        if not table.practice or draft.offer is None:
            raise Refusal("Hints are for your turn in a practice game.")
        view, offer = draft.view, draft.offer
        choice = await self.client.steward.thinker.search(table.game_id, view, offer, HINT_SECONDS)
        label = text.named(table, offer.decision.label(view, choice).text)
        now = await self.hosting.table(table.id)
        current = now.seats[seat].counter == table.seats[seat].counter
        notice = f"💡 The computer would choose **{label}**." if current else ""
        await panels.show(interaction, now, notice=notice)

    async def _ask_before_replacing(
        self, interaction: Interaction, old_id: int, game_id: str
    ) -> None:
        old = await self.hosting.table(old_id)
        buttons = [
            Button("Carry on with it", address("play", old.id), ButtonStyle.primary),
            Button("End it and start anew", address("practice", game_id, old.id)),
        ]
        sentence = f"You are already practising {old.game.title}."
        await replies.show(interaction, Message(sentence, rows=[buttons]))
