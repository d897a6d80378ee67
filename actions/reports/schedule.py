"""The weekly push, and the heartbeat from which gaps in listening are known."""

from datetime import timedelta

from sqlalchemy.orm import Session

from actions.reports.chat import report_reply
from actions.reports.issuing import issue_report, read_report
from actions.site import Site
from actions.speaking import say
from db.channels import channel_statuses
from db.evidence import first_and_last_chat, has_messages
from db.groups import Group, all_groups
from db.messages import Stage
from db.reports import last_week_delivered, record_delivery, revisions_of
from db.uptime import record_heartbeat
from engine.scoring.periods import Period

CATCH_UP_WEEKS = 4
"""After a longer outage, the older weeks are left for whoever asks."""


def run_due(site: Site) -> None:
    """Safe to call at any time, and as often as wanted."""
    with site.db.transaction() as session:
        if all(channel.connected for channel in channel_statuses(session)):
            record_heartbeat(session, site.now())
        due = [
            (group.id, week)
            for group in all_groups(session)
            if group.receives_report and group.may_see_scores
            for week in _weeks_owed(site, session, group)
        ]
    for group_id, week in due:
        with site.db.transaction() as session:
            _push(site, session, session.get_one(Group, group_id), week)


def _weeks_owed(site: Site, session: Session, group: Group) -> list[Period]:
    now, policy = site.now(), site.policy
    delay = timedelta(days=policy.report_weekday - 1, hours=policy.report_hour)
    newest = Period.week_of((now - delay).date()).weeks_on(-1)
    delivered = last_week_delivered(session, group.id)
    if delivered == newest.label or group.is_muted(now):
        return []
    recent = [newest.weeks_on(n) for n in range(1 - CATCH_UP_WEEKS, 1)]
    weeks = [week for week in recent if week.label > delivered] if delivered else [newest]

    scope = group.visible_groups
    chat = first_and_last_chat(session, scope)
    start, end = recent[0].bounds(policy.time_zone)[0], newest.bounds(policy.time_zone)[1]
    is_unread = has_messages(session, start, end, scope, Stage.RECEIVED)
    return [] if chat is None or chat[0] >= end or is_unread else weeks


def _push(site: Site, session: Session, group: Group, week: Period) -> None:
    """The report, the record of its delivery and the message are committed together."""
    scope = group.visible_groups
    if not revisions_of(session, [week.label], scope):
        issue_report(site, session, week, scope)
    reply = report_reply(read_report(site, session, week, scope))
    record_delivery(session, group.id, week.label)
    say(site, session, group, reply, occasion=f"report:{week.label}:{group.id}")
