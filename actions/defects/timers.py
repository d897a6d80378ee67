"""What falls due with time. The timers are columns of the defect, so they survive a restart."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from actions.defects import wording
from actions.defects.alerts import alert, occasion_prefix, speak
from actions.site import Site
from db.defects import Defect
from db.groups import Group
from db.outbox import Delivery, Outgoing


def run_due(site: Site) -> None:
    """Escalate each 危急 that nobody has taken, and say what a mute held back."""
    with site.db.transaction() as session:
        waiting = select(Defect, Group).join(Group).with_for_update(of=Defect)
        for defect, group in session.execute(waiting.where(Defect.escalate_at <= site.now())).all():
            _escalate(site, session, defect, group)
        for defect, group in session.execute(waiting.where(Defect.held_since.is_not(None))).all():
            if not group.is_muted(site.now()):
                held = defect.held_since
                alert(site, session, defect, f"held:{held}", happened=held)


def _escalate(site: Site, session: Session, defect: Defect, group: Group) -> None:
    reached = group.duty and _last_delivery(session, defect) == Delivery.SENT
    lines = [
        wording.escalation(site, defect),
        wording.PHONE_DISPATCH + ("" if reached else wording.UNREACHED),
        wording.next_step(site, defect),
    ]
    speak(site, session, defect, "\n".join(lines), f"escalation:{defect.escalate_at}")
    defect.escalate_at = None


def _last_delivery(session: Session, defect: Defect) -> str | None:
    said = (
        select(Outgoing.delivery)
        .filter_by(group_id=defect.group_id)
        .where(Outgoing.occasion.startswith(occasion_prefix(defect)))
    )
    return session.scalar(said.order_by(Outgoing.key.desc()).limit(1))
