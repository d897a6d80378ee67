"""What a message says of a defect."""

from dataclasses import dataclass

from engine.defects.grades import Grading


@dataclass(frozen=True, slots=True)
class Details:
    station: str | None = None
    equipment: str | None = None
    voltage: str | None = None
    model: str | None = None
    symptom: str | None = None


@dataclass(frozen=True, slots=True)
class Sighting:
    text: str
    """The report, with its sender's fragments joined."""
    grading: Grading
    details: Details
    supplier: str | None = None
    follows: str | None = None
    """The id of the message that first reported this defect; None if this one does."""
    fragments: tuple[str, ...] = ()
    """The ids of the sender's earlier messages that `text` joins."""
    stands_alone: bool = True
    """False for a follow-up that would open no record if its defect were already closed."""
    sibling: str | None = None
    """The id of the report of a neighbour's defect, as A套闭锁 is to B套也闭锁了."""


def naming_equipment(equipment: str | None, text: str) -> str:
    """A ledger names the equipment in a column of its own, and a grade depends on it."""
    return text if (equipment or "").lower() in text.lower() else f"{equipment}{text}"
