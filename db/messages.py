"""The inbox: every message, stored once."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import ForeignKey, Index, UniqueConstraint, select, true, update
from sqlalchemy.orm import Mapped, Session, mapped_column

from db.base import Base
from engine.message import Message

_PAGE = 2000


class Stage(StrEnum):
    RECEIVED = "received"
    AWAITING_REPLY = "awaiting_reply"
    DONE = "done"


class StoredMessage(Base):
    __tablename__ = "messages"
    __table_args__ = (
        UniqueConstraint("group_id", "id"),
        Index(None, "group_id", "time"),
        Index(None, "group_id", "thread"),
        Index(None, "stage", "key"),
        Index(None, "time"),
        {"sqlite_autoincrement": True},
    )

    key: Mapped[int] = mapped_column(primary_key=True)
    """Rises in order of arrival."""
    group_id: Mapped[str] = mapped_column(ForeignKey("groups.id"))
    id: Mapped[str]
    sender: Mapped[str]
    sender_name: Mapped[str | None]
    time: Mapped[datetime]
    text: Mapped[str]
    reply_to: Mapped[str | None]
    mentions: Mapped[list[str]] = mapped_column(default=list)
    addressed: Mapped[bool] = mapped_column(default=False)
    withdrawn: Mapped[bool] = mapped_column(default=False)
    """Recalled or erased, and so without text."""
    stage: Mapped[str] = mapped_column(default=Stage.RECEIVED)
    thread: Mapped[str | None]
    """The id of the message that opened its topic; None until analysed."""

    @property
    def speaker(self) -> str:
        return self.sender_name or self.sender

    def as_message(self) -> Message:
        return Message.model_construct(
            id=self.id,
            group=self.group_id,
            sender=self.sender,
            sender_name=self.sender_name,
            time=self.time,
            text=self.text,
            reply_to=self.reply_to,
            mentions=tuple(self.mentions),
        )


def columns_of(message: Message) -> dict[str, Any]:
    return message.model_dump(exclude={"group", "private"}) | {"group_id": message.group}


def find_message(session: Session, group_id: str, message_id: str) -> StoredMessage | None:
    return session.scalar(select(StoredMessage).filter_by(group_id=group_id, id=message_id))


def stored_ids(session: Session, group_id: str, ids: Iterable[str]) -> set[str]:
    known = select(StoredMessage.id).filter_by(group_id=group_id).where(StoredMessage.id.in_(ids))
    return set(session.scalars(known))


def at_stage(session: Session, stage: Stage, limit: int | None = None) -> Sequence[StoredMessage]:
    waiting = select(StoredMessage).filter_by(stage=stage).order_by(StoredMessage.key)
    return session.scalars(waiting.limit(limit)).all()


def last_analysed(
    session: Session, group_id: str, limit: int, until: datetime | None
) -> list[StoredMessage]:
    """Oldest first."""
    latest = (
        select(StoredMessage)
        .filter_by(group_id=group_id, withdrawn=False)
        .where(StoredMessage.stage != Stage.RECEIVED)
        .where(StoredMessage.time <= until if until else true())
        .order_by(StoredMessage.time.desc(), StoredMessage.key.desc())
    )
    return list(session.scalars(latest.limit(limit)))[::-1]


def pages_of_chat(session: Session) -> Iterator[Sequence[StoredMessage]]:
    """Every analysed message that has its text, in order of arrival, a page at a time."""
    readable = (
        select(StoredMessage)
        .filter_by(withdrawn=False)
        .where(StoredMessage.stage != Stage.RECEIVED)
        .order_by(StoredMessage.key)
        .limit(_PAGE)
    )
    last = 0
    while page := session.scalars(readable.where(StoredMessage.key > last)).all():
        last = page[-1].key
        yield page


def in_threads(session: Session, group_id: str, threads: Iterable[str]) -> Sequence[StoredMessage]:
    chosen = (
        select(StoredMessage)
        .filter_by(group_id=group_id, withdrawn=False)
        .where(StoredMessage.thread.in_(threads), StoredMessage.stage != Stage.RECEIVED)
    )
    return session.scalars(chosen.order_by(StoredMessage.time, StoredMessage.key)).all()


def latest_messages(session: Session, limit: int) -> Sequence[StoredMessage]:
    newest = select(StoredMessage).filter_by(withdrawn=False).order_by(StoredMessage.key.desc())
    return session.scalars(newest.limit(limit)).all()


def claim_unchanged(session: Session, rows: Sequence[StoredMessage]) -> set[int]:
    """Lock the rows, and give the keys of those whose text is still what was read."""
    locking = (
        update(StoredMessage)
        .where(StoredMessage.key.in_([row.key for row in rows]), ~StoredMessage.withdrawn)
        .values(withdrawn=False)
        .returning(StoredMessage.key, StoredMessage.text)
        .execution_options(synchronize_session=False)
    )
    current = dict(session.execute(locking).all())
    return {row.key for row in rows if current.get(row.key) == row.text}
