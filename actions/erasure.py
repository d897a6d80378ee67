"""Erasing one person's messages, and chat that has outlived the retention period."""

import json
from datetime import timedelta

from sqlalchemy import delete, select, update
from sqlalchemy.orm import InstrumentedAttribute

from actions.own_models import labels_path
from actions.revising import chat_subject, withdraw
from actions.site import Site
from db.defects import Defect, DefectChange, DefectMessage
from db.faults import StoredLookup, forget_asker
from db.messages import Stage, StoredMessage, last_analysed
from db.outbox import Outgoing, unmention
from db.revisions import mark_changed
from engine.errors import InputError
from engine.files import write_whole
from engine.topics.window import WINDOW

ERASED = "（已删除）"
_EXPIRED_AT_ONCE = 5000
_NAMING_COLUMNS: list[InstrumentedAttribute[str | None]] = [
    Defect.reporter,
    Defect.taken_by,
    Defect.graded_by,
    DefectChange.taken_by,
    DefectChange.graded_by,
    DefectChange.actor,
    DefectChange.undone_by,
]


def forget(site: Site, sender: str) -> int:
    """Erase a person's messages and count them. Their defects stay, without words or name."""
    if not sender:
        raise InputError("Name the account to erase.")
    erased = 0
    while count := _erase_some(site, sender):
        erased += count
    with site.db.transaction() as session:
        for column in _NAMING_COLUMNS:
            session.execute(update(column.class_).where(column == sender).values({column: ERASED}))
        unmention(session, sender)
        forget_asker(session, sender)
    _drop_labelled_messages(site, sender)
    site.db.purge_deleted()
    return erased


def expire(site: Site) -> None:
    """Delete old chat with its opinions. Issued reports stay, and defects with their messages."""
    if not site.policy.retention_days:
        return
    limit = site.now() - timedelta(days=site.policy.retention_days)
    oldest = select(StoredMessage.key).where(
        StoredMessage.time < limit,
        StoredMessage.stage == Stage.DONE,
        StoredMessage.key.not_in(select(DefectMessage.message_key)),
    )
    expired = delete(StoredMessage).where(StoredMessage.key.in_(oldest.limit(_EXPIRED_AT_ONCE)))
    with site.db.transaction() as session:
        for group in set(session.scalars(expired.returning(StoredMessage.group_id))):
            if len(last_analysed(session, group, WINDOW, None)) < WINDOW:
                mark_changed(session, chat_subject(group))
        session.execute(delete(Outgoing).where(Outgoing.time < limit))
        session.execute(delete(StoredLookup).where(StoredLookup.time < limit))


def _erase_some(site: Site, sender: str) -> int:
    """Few enough that a running bot is not kept from writing."""
    with site.db.transaction() as session:
        messages = session.scalars(select(StoredMessage).filter_by(sender=sender).limit(50)).all()
        for message in messages:
            withdraw(session, message)
            message.sender, message.sender_name = "", None
    return len(messages)


def _drop_labelled_messages(site: Site, sender: str) -> None:
    if (path := labels_path(site)).exists():
        lines = path.read_bytes().splitlines(keepends=True)
        write_whole(path, b"".join(line for line in lines if json.loads(line)["sender"] != sender))
