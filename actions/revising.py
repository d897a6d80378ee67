"""Recalled and edited messages."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from actions.defects.recall import disown_report, forget_report, revise_report
from actions.site import Site
from db.base import insert_new
from db.groups import ensure_group
from db.messages import Stage, StoredMessage, find_message
from db.opinions import StoredOpinion, delete_opinions
from db.outbox import replace_words, unquote
from db.revisions import mark_changed
from engine.message import MAX_TEXT_LENGTH
from engine.text.clean import own_words
from engine.text.privacy import mask_personal_numbers
from engine.topics.titles import title_of


def chat_subject(group_id: str) -> str:
    """The revision that tells a listener to read the group's context again."""
    return f"chat:{group_id}"


def recall(site: Site, session: Session, group_id: str, message_id: str) -> None:
    """Remove a message's text and all that was drawn from it, even if it has yet to arrive."""
    ensure_group(session, group_id)
    blank = {"group_id": group_id, "id": message_id, "sender": "", "time": site.now(), "text": ""}
    session.execute(insert_new(session, StoredMessage).values(blank))
    message = find_message(session, group_id, message_id)
    assert message is not None
    if not message.withdrawn:
        withdraw(session, message)
        disown_report(site, session, message)


def withdraw(session: Session, message: StoredMessage) -> None:
    """The row stays, so that no redelivery or import restores the text."""
    forget_report(session, message)
    _unquote(session, message)
    message.withdrawn, message.text, message.mentions = True, "", []
    message.stage = Stage.DONE
    _drop_results(session, message)


def edit(session: Session, group_id: str, message_id: str, text: str) -> None:
    """Replace a message's text and have it analysed again, in the same topic."""
    message = find_message(session, group_id, message_id)
    text = mask_personal_numbers(text[:MAX_TEXT_LENGTH].replace("\0", ""))
    if message and not message.withdrawn and message.text != text:
        _unquote(session, message)
        message.addressed &= message.stage != Stage.DONE  # it has had its answer
        message.text, message.stage = text, Stage.RECEIVED
        revise_report(session, message)
        _drop_results(session, message)


def _unquote(session: Session, message: StoredMessage) -> None:
    """From the stored copies of what the bot has said: topic titles, and the quotes of reports."""
    replace_words(session, f"· {title_of([message.text])}（", "· 原文已撤回（", message.group_id)
    scores = select(StoredOpinion.score).filter_by(message_key=message.key)
    if any(session.scalars(scores).all()):
        words = " ".join(own_words(f"{message.text} ").split())
        unquote(session, words, message.group_id, since=message.time)


def _drop_results(session: Session, message: StoredMessage) -> None:
    delete_opinions(session, [message.key])
    mark_changed(session, chat_subject(message.group_id))
