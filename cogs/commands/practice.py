"""Practice games against the computer, with hints."""

from discord import ButtonStyle

from cogs.client import Cog, Interaction
from cogs.messages import addresses as to
from cogs.messages.controls import Button
from cogs.messages.message import Message
from cogs.support import access, panels, replies
from cogs.support.clicks import on_click
from hosting.actions import turns
from hosting.model.errors import Refusal
from hosting.use_cases.lobbies import OneIsOpen
from rules import GAMES


class Practice(Cog):
    @on_click(to.Practise)
    async def begin(self, interaction: Interaction, click: to.Practise) -> None:
        await (replies.in_place if click.replacing else replies.privately)(interaction)
        await self._begin(interaction, click.game, click.replacing)

    @on_click(to.PickPractice)
    async def pick(self, interaction: Interaction, click: to.PickPractice) -> None:
        await replies.privately(interaction)
        await self._begin(interaction, click.game or "", None)

    @on_click(to.Hint)
    async def hint(self, interaction: Interaction, click: to.Hint) -> None:
        await replies.in_place(interaction)
        table = await access.visible_table(interaction, click.table)
        seat = table.seat_in_play(interaction.user.id)
        draft = table.match.draft(seat)
        if not table.traits.coached or draft.offer is None:
            raise Refusal("Hints are for your turn in a practice game.")
        if not turns.hinted(table, seat):
            plan = await self.hosting.analysis.hint(table, seat)
            table = await self.act(interaction, table, turns.keep_hint, table.move_count, plan)
        _, last_move = table.seats[seat].holder.last_answer or (0, None)
        await panels.show(interaction, table, since=last_move, hint=True)

    async def _begin(self, interaction: Interaction, game_id: str, replacing: int | None) -> None:
        person = replies.person(interaction)
        try:
            table = await self.hosting.lobbies.practise(GAMES[game_id], person, replacing)
        except OneIsOpen as refusal:
            sentence = f"You are already practising {refusal.table.game.title}."
            buttons = [
                Button("Carry on with it", to.Play(refusal.table.id), ButtonStyle.primary),
                Button("End it and start anew", to.Practise(game_id, refusal.table.id)),
            ]
        else:
            sentence = (
                f"Your practice game of {table.game.title} is in your DMs, or behind **Play**."
            )
            buttons = [Button("Play", to.Play(table.id), ButtonStyle.primary)]
        await replies.show(interaction, Message(sentence, rows=[buttons]))
