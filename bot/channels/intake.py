"""Where a channel hands in what it hears. Each call returns once that is committed."""

import asyncio
import logging
from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy.orm import Session

from actions import membership
from actions.inbox import receive
from actions.membership import Chat
from actions.revising import edit, recall
from actions.site import Site
from bot.channels.events import Edit, Event, Recall, storable
from bot.channels.storing import in_transaction
from bot.wakeups import Wakeups
from db.channels import cursor_of, first_part_id, joined_groups, move_cursor, record_status
from db.groups import Group
from db.messages import StoredMessage, find_message
from engine.message import MAX_TEXT_LENGTH, Message

STALE_AFTER = timedelta(minutes=30)
"""An older message is analysed, and a defect in it announced, but it gets no answer."""
LONGEST_BACKFILL = timedelta(days=7)

log = logging.getLogger(__name__)


class Intake:
    def __init__(self, site: Site, wake: Wakeups, channel: str) -> None:
        self._site, self._wake, self._channel = site, wake, channel
        self._problem: str | None = None
        self._taking = asyncio.Lock()
        self.is_connected = False
        self.bot_name = site.policy.bot_name

    def now(self) -> datetime:
        return self._site.now()

    async def take(self, chat: Chat, events: Sequence[Event] = ()) -> None:
        async with self._taking:  # live events and a backfill may both find a chat new
            await in_transaction(self._site, self._store, chat, events)
        self._wake.inbox.ring()
        self._wake.outbox.ring()

    async def leave(self, chat_id: str) -> None:
        await in_transaction(self._site, membership.leave, Chat(self._channel, chat_id).group_id)

    async def joined(self) -> dict[str, tuple[Group, datetime]]:
        """By the platform's id, each chat that the bot is in, and since when."""
        known = await in_transaction(self._site, joined_groups, self._channel)
        return {membership.chat_id_of(group.id): (group, since) for group, since in known}

    async def cursor(self, account: str) -> str | None:
        return await in_transaction(self._site, cursor_of, account)

    async def move_cursor(self, account: str, position: str) -> None:
        await in_transaction(self._site, move_cursor, account, position)

    async def connected(self) -> None:
        """The channel is listening, and knows who joined its groups while it was not."""
        if not self.is_connected:
            log.info("%s: connected.", self._channel)
            await self._record(None)
            self._wake.outbox.ring()

    async def disconnected(self, problem: str) -> None:
        if problem != self._problem:
            log.warning("%s: %s", self._channel, problem)
            await self._record(problem)

    async def _record(self, problem: str | None) -> None:
        self.is_connected, self._problem = problem is None, problem
        await in_transaction(self._site, record_status, self._channel, problem, self.now())

    def _store(self, session: Session, chat: Chat, events: Sequence[Event]) -> None:
        membership.enter(self._site, session, chat)
        for event in events:
            match event:
                case Message():
                    self._receive(session, event)
                case Recall():
                    recall(self._site, session, chat.group_id, event.id)
                case Edit():
                    self._edit(session, chat.group_id, event)

    def _receive(self, session: Session, message: Message) -> None:
        if message.reply_to and (whole := first_part_id(session, message.group, message.reply_to)):
            message = message.model_copy(update={"reply_to": whole})
        receipt = receive(self._site, session, message)
        if receipt.is_new and self.now() - message.time > STALE_AFTER:
            session.get_one(StoredMessage, receipt.key).addressed = False

    def _edit(self, session: Session, group_id: str, change: Edit) -> None:
        original = find_message(session, group_id, change.id)
        # A Matrix server passes on anyone's edit of anyone's message.
        if original and original.sender == change.sender:
            text = storable(change.text, MAX_TEXT_LENGTH)
            edit(session, group_id, change.id, text)
