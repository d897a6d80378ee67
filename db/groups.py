"""Groups, and what the operator has decided about each."""

from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Mapped, Session, mapped_column

from db.base import Base, insert_new

HTTP_CHANNEL = "http"
"""The channel of groups that are fed through the HTTP API, the chat page or an import."""


class Group(Base):
    __tablename__ = "groups"

    id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str | None]
    channel: Mapped[str] = mapped_column(default=HTTP_CHANNEL)
    hears_all: Mapped[bool] = mapped_column(default=True)
    """False where the platform delivers only messages that mention the bot."""
    private: Mapped[bool] = mapped_column(default=False)
    internal: Mapped[bool] = mapped_column(default=False)
    duty: Mapped[list[str]] = mapped_column(default=list)
    """Account ids of the people on duty."""
    grants: Mapped[list[str]] = mapped_column(default=list)
    """Other groups whose records this one may see."""
    receives_report: Mapped[bool] = mapped_column(default=False)
    muted_until: Mapped[datetime | None]

    @property
    def title(self) -> str:
        return self.name or self.id

    @property
    def may_see_scores(self) -> bool:
        return self.internal and not self.private

    @property
    def visible_groups(self) -> list[str]:
        return sorted({self.id, *self.grants})

    def is_muted(self, now: datetime) -> bool:
        return self.muted_until is not None and now < self.muted_until


def ensure_group(session: Session, group_id: str) -> Group:
    if group := session.get(Group, group_id):
        return group
    session.execute(insert_new(session, Group).values(id=group_id))
    return session.get_one(Group, group_id)


def all_groups(session: Session) -> list[Group]:
    return list(session.scalars(select(Group).order_by(Group.id)))
