"""The defect ledger: each defect, the messages about it, and every change made to it."""

from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from enum import StrEnum

from sqlalchemy import ForeignKey, Index, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from db.base import Base
from db.messages import StoredMessage
from engine.defects.grades import Grade, Grading
from engine.defects.sighting import Details, naming_equipment

UNDATED = datetime(1970, 1, 1, tzinfo=UTC)
"""When a ledger row without a date was found, so that it counts in no week's report."""


class Status(StrEnum):
    OPEN = "未消缺"
    CLEARED = "已消缺"
    DISMISSED = "误报"


class Standing:
    """What a change may alter, and so what undoing it puts back."""

    grade: Mapped[str]
    basis: Mapped[str]
    """Why the bot or the ledger gave its grade. A person's reason is kept with the change."""
    graded_by: Mapped[str | None]
    """None while the grade is the bot's suggestion."""
    confirmed: Mapped[bool] = mapped_column(default=False)
    """A person has graded, taken or cleared it, or it comes from a ledger."""
    status: Mapped[str] = mapped_column(default=Status.OPEN)
    taken_by: Mapped[str | None]
    due_at: Mapped[datetime | None]
    closed_at: Mapped[datetime | None]
    remedy: Mapped[str | None]

    def copy_standing(self, other: "Standing") -> None:
        for name in Standing.__annotations__:
            setattr(self, name, getattr(other, name))


class Defect(Standing, Base):
    __tablename__ = "defects"
    __table_args__ = (Index(None, "status", "group_id", "found_at"),)

    number: Mapped[int] = mapped_column(primary_key=True)
    group_id: Mapped[str | None] = mapped_column(ForeignKey("groups.id"), index=True)
    """None for a row of an imported ledger."""
    message_key: Mapped[int | None] = mapped_column(
        ForeignKey("messages.key", ondelete="SET NULL"), unique=True
    )
    thread: Mapped[str | None]
    reporter: Mapped[str | None]
    """An account id, or the name that a ledger gives."""
    text: Mapped[str]
    """Empty once its messages are recalled."""
    station: Mapped[str | None]
    equipment: Mapped[str | None]
    voltage: Mapped[str | None]
    model: Mapped[str | None]
    symptom: Mapped[str | None]
    supplier: Mapped[str | None]
    found_at: Mapped[datetime] = mapped_column(index=True)
    sibling_number: Mapped[int | None] = mapped_column(ForeignKey("defects.number"))

    announced_at: Mapped[datetime | None]
    silence: Mapped[str | None]
    """Why the group has not been told."""
    held_since: Mapped[datetime | None] = mapped_column(index=True)
    """Set while an announcement waits for a mute to end."""
    escalate_at: Mapped[datetime | None] = mapped_column(index=True)
    station_asked: Mapped[bool] = mapped_column(default=False)

    ledger_key: Mapped[str | None] = mapped_column(unique=True)
    """What tells its row from the ledger's others."""
    ledger_digest: Mapped[str | None]
    """Of the row as last imported."""
    ledger_id: Mapped[str | None]
    maker: Mapped[str | None] = mapped_column(index=True)
    """The ledger's 生产厂家, whether or not it is on the supplier list."""

    @property
    def label(self) -> str:
        return f"D{self.number}"

    @property
    def is_open(self) -> bool:
        return self.status == Status.OPEN

    @property
    def awaits_taker(self) -> bool:
        return self.is_open and self.grade == Grade.CRITICAL and self.taken_by is None

    @property
    def grading(self) -> Grading:
        return Grading(Grade(self.grade), self.basis)

    @property
    def details(self) -> Details:
        return Details(self.station, self.equipment, self.voltage, self.model, self.symptom)

    def is_overdue(self, now: datetime) -> bool:
        return self.is_open and self.due_at is not None and self.due_at < now


class DefectMessage(Base):
    """A message that reported a defect or followed it up."""

    __tablename__ = "defect_messages"

    message_key: Mapped[int] = mapped_column(
        ForeignKey("messages.key", ondelete="CASCADE"), primary_key=True
    )
    defect_number: Mapped[int] = mapped_column(ForeignKey("defects.number"), index=True)
    in_text: Mapped[bool]
    """Whether its words are part of the defect's text."""


class DefectChange(Standing, Base):
    """One change, with the defect's standing before it."""

    __tablename__ = "defect_changes"

    key: Mapped[int] = mapped_column(primary_key=True)
    defect_number: Mapped[int] = mapped_column(ForeignKey("defects.number"), index=True)
    time: Mapped[datetime]
    actor: Mapped[str | None]
    """An account id or an operator's name; None for the bot."""
    summary: Mapped[str]
    """Such as 危急→严重."""
    reason: Mapped[str | None]
    message_key: Mapped[int | None] = mapped_column(
        ForeignKey("messages.key", ondelete="SET NULL"), index=True
    )
    undone_at: Mapped[datetime | None]
    undone_by: Mapped[str | None]


def find_defect(session: Session, number: int, groups: Collection[str] | None) -> Defect | None:
    """Locked for changing. `groups` are those that the asker may see; None means all."""
    defect = session.get(Defect, number, with_for_update=True)
    return defect if defect and (groups is None or defect.group_id in groups) else None


def defect_of(session: Session, message_key: int) -> Defect | None:
    about = select(Defect).join(DefectMessage).where(DefectMessage.message_key == message_key)
    return session.scalar(about.with_for_update(of=Defect))


def messages_of(session: Session, defect: Defect) -> list[tuple[StoredMessage, bool]]:
    """Oldest first, each with whether its words are in the defect's text."""
    linked = (
        select(StoredMessage, DefectMessage.in_text)
        .join(DefectMessage)
        .where(DefectMessage.defect_number == defect.number)
        .order_by(StoredMessage.time, StoredMessage.key)
    )
    return [(message, in_text) for message, in_text in session.execute(linked)]


def changes_of(session: Session, defect: Defect) -> Sequence[DefectChange]:
    made = select(DefectChange).filter_by(defect_number=defect.number)
    return session.scalars(made.order_by(DefectChange.key)).all()


def open_between(
    session: Session, group_id: str, start: datetime, end: datetime, limit: int
) -> Sequence[Defect]:
    """A group's open defects that were found in a period, newest first."""
    found = (
        select(Defect)
        .filter_by(status=Status.OPEN, group_id=group_id)
        .where(Defect.found_at.between(start, end))
        .order_by(Defect.found_at.desc(), Defect.number.desc())
    )
    return session.scalars(found.limit(limit)).all()


def latest_reported_by(session: Session, group_id: str, reporter: str) -> Defect | None:
    own = select(Defect).filter_by(status=Status.OPEN, group_id=group_id, reporter=reporter)
    return session.scalar(own.order_by(Defect.number.desc()).limit(1))


def graded_by_people(session: Session) -> list[tuple[str, Grade]]:
    """Ledger rows and corrections, to learn from. The bot's own suggestions are left out."""
    graded = select(Defect.equipment, Defect.text, Defect.grade).where(
        Defect.graded_by.is_not(None),
        Defect.grade != Grade.UNDECIDED,
        Defect.status != Status.DISMISSED,
        Defect.text != "",
    )
    return [
        (naming_equipment(equipment, text), Grade(grade))
        for equipment, text, grade in session.execute(graded.order_by(Defect.number))
    ]
