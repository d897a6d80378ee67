"""Whether to tell a group of a defect, and telling it."""

import re
from datetime import datetime, timedelta

from sqlalchemy.orm import Session

from actions.defects import wording
from actions.site import Site
from actions.speaking import Reply, say
from db.defects import Defect
from db.groups import Group
from db.messages import StoredMessage
from engine.defects.details import is_protection_or_primary
from engine.defects.grades import Grade

LATE_AFTER = timedelta(minutes=10)
"""An alert that comes later than this after its message is marked 补报."""

_OTHER_PLACE = re.compile(r"[杆塔]|小区|花园|村|\d[栋幢]|[路街]\d+号")


def announce(
    site: Site, session: Session, defect: Defect, message: StoredMessage, news: str = ""
) -> None:
    """Tell the group what a live message has shown, or note why not."""
    group = session.get_one(Group, message.group_id)
    defect.silence = _routine(defect) or _hush(site, group, defect, message)
    if defect.silence == wording.MUTED:
        defect.held_since = defect.held_since or message.time
    elif not defect.silence:
        occasion = f"message:{message.key}:{defect.grade}"
        alert(site, session, defect, occasion, news, message.key, message.time)


def alert(
    site: Site,
    session: Session,
    defect: Defect,
    occasion: str,
    news: str = "",
    message_key: int | None = None,
    happened: datetime | None = None,
) -> None:
    """Speak now. A 危急 mentions the duty people and starts the escalation clock."""
    group = session.get_one(Group, defect.group_id)
    now = site.now()
    is_late = happened and now - happened > LATE_AFTER
    lines = [
        news
        + wording.headline(defect)
        + (wording.late(site, happened) if happened and is_late else ""),
        wording.basis(defect),
        wording.next_step(site, defect),
    ]
    if defect.grade == Grade.CRITICAL:
        lines.insert(2, wording.PHONE_DISPATCH + ("" if group.duty else wording.UNREACHED))
    if defect.sibling_number:
        lines[1] += f"，关联D{defect.sibling_number}"
    lines += ask_station_once(defect)
    speak(site, session, defect, "\n".join(lines), occasion, message_key)
    defect.announced_at, defect.silence, defect.held_since = now, None, None
    start_clock(site, defect)


def speak(
    site: Site,
    session: Session,
    defect: Defect,
    text: str,
    occasion: str,
    message_key: int | None = None,
) -> None:
    group = session.get_one(Group, defect.group_id)
    is_critical = defect.grade == Grade.CRITICAL
    reply = Reply(text, group.duty if is_critical else (), urgent=is_critical)
    occasion = f"{occasion_prefix(defect)}{occasion}"
    say(site, session, group, reply, occasion=occasion, message_key=message_key)


def occasion_prefix(defect: Defect) -> str:
    return f"defect:{defect.number}:"


def start_clock(site: Site, defect: Defect) -> None:
    """Or stop it, where no announced 危急 is waiting for someone."""
    waits = defect.awaits_taker and defect.announced_at
    patience = timedelta(minutes=site.policy.escalation_minutes)
    defect.escalate_at = site.now() + patience if waits else None


def ask_station_once(defect: Defect) -> list[str]:
    if defect.station_asked or is_located(defect):
        return []
    defect.station_asked = True
    return [wording.ASK_STATION]


def is_located(defect: Defect) -> bool:
    return bool(defect.station or _OTHER_PLACE.search(defect.text))


def _routine(defect: Defect) -> str | None:
    if defect.grade == Grade.GENERAL:
        return wording.ROUTINE
    if defect.grade == Grade.UNDECIDED and not is_protection_or_primary(defect.text):
        return wording.UNGRADED_ROUTINE
    return None


def _hush(site: Site, group: Group, defect: Defect, message: StoredMessage) -> str | None:
    if defect.grade == Grade.CRITICAL or message.addressed:
        return None
    return wording.MUTED if group.is_muted(site.now()) else None
