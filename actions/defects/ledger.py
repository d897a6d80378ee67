"""Taking a utility's defect ledger in."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass, replace
from datetime import datetime, timedelta
from enum import Enum, auto

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from actions.defects.changes import deadline, operator, record
from actions.site import Site
from actions.suppliers import supplier_directory
from db.defects import UNDATED, Defect, Status
from db.revisions import mark_changed
from engine.batching import batched
from engine.defects.details import extract_details
from engine.defects.grades import Grade
from engine.text.privacy import mask_personal_numbers
from engine.text.suppliers import SupplierDirectory

LEDGER = "台账"
"""Who graded and changed an imported row."""
_BATCH = 500


@dataclass(frozen=True, slots=True)
class LedgerRow:
    text: str
    grade: Grade = Grade.UNDECIDED
    status: Status = Status.OPEN
    id: str | None = None
    station: str | None = None
    equipment: str | None = None
    voltage: str | None = None
    model: str | None = None
    maker: str | None = None
    reporter: str | None = None
    remedy: str | None = None
    found_at: datetime | None = None
    due_at: datetime | None = None
    closed_at: datetime | None = None
    own_number: int | None = None
    """Its D-number, in a ledger that Gridmate exported."""
    is_suggestion: bool = False
    """Its grade is Gridmate's own, which nothing may learn from."""


class Outcome(Enum):
    NEW = auto()
    UPDATED = auto()
    UNCHANGED = auto()


def import_ledger(site: Site, rows: Iterable[LedgerRow]) -> Counter[Outcome]:
    """Store new rows and update those that differ from their last import. Nobody is alerted."""
    keyed = list(_with_keys(map(_masked, rows)))
    outcomes: Counter[Outcome] = Counter()
    # Short transactions leave a running bot its turn at SQLite's write lock.
    for batch in batched(keyed, _BATCH):
        with site.db.transaction() as session:
            outcomes += _import_batch(site, session, dict(batch))
    with site.db.transaction() as session:
        match_makers(site, session)
    return outcomes


def match_makers(site: Site, session: Session) -> None:
    """Give imported rows their supplier by the list as it now stands."""
    directory = supplier_directory(site, session)
    makers = session.scalars(select(Defect.maker).where(Defect.maker.is_not(None)).distinct()).all()
    for maker in makers:
        supplier = _supplier_of(maker or "", directory)
        differs = Defect.supplier.is_distinct_from(supplier)
        session.execute(
            update(Defect).filter_by(maker=maker).where(differs).values(supplier=supplier)
        )


def _masked(row: LedgerRow) -> LedgerRow:
    remedy = row.remedy and mask_personal_numbers(row.remedy)
    return replace(row, text=mask_personal_numbers(row.text), remedy=remedy)


def _with_keys(rows: Iterable[LedgerRow]) -> Iterator[tuple[str, LedgerRow]]:
    """A row is known by its 缺陷编号, or else by when, where and what."""
    seen: Counter[str] = Counter()
    for row in rows:
        # A short number only counts the rows of one file.
        has_id = row.id and not (row.id.isdigit() and len(row.id) < 6)
        name = _digest([row.id] if has_id else [row.found_at, row.station, row.equipment, row.text])
        seen[name] += 1
        yield f"{name}:{seen[name]}", row


def _import_batch(site: Site, session: Session, rows: dict[str, LedgerRow]) -> Counter[Outcome]:
    stored = {
        d.ledger_key: d for d in session.scalars(select(Defect).where(Defect.ledger_key.in_(rows)))
    }
    numbered = select(Defect).where(
        Defect.number.in_({row.own_number or 0 for row in rows.values()})
    )
    own = {defect.number: defect for defect in session.scalars(numbered)}
    outcomes: Counter[Outcome] = Counter()
    for key, row in rows.items():
        defect, digest = stored.get(key), _digest(astuple(row))
        if _is_export_of(own.get(row.own_number or 0), row) or (
            defect and defect.ledger_digest == digest
        ):
            outcomes[Outcome.UNCHANGED] += 1
            continue
        outcomes[Outcome.UPDATED if defect else Outcome.NEW] += 1
        if defect:
            record(site, session, defect, operator(LEDGER), "按台账更新")
        else:
            session.add(defect := Defect(ledger_key=key))
        _fill(site, defect, row)
        defect.ledger_digest = digest
    if outcomes[Outcome.NEW] or outcomes[Outcome.UPDATED]:
        mark_changed(session, "defects")
    return outcomes


def _is_export_of(defect: Defect | None, row: LedgerRow) -> bool:
    """Another installation's D12 is not ours."""
    return defect is not None and abs(defect.found_at - (row.found_at or UNDATED)) < timedelta(
        minutes=1
    )


def _fill(site: Site, defect: Defect, row: LedgerRow) -> None:
    details = extract_details(row.text)
    is_graded = row.grade is not Grade.UNDECIDED and not row.is_suggestion
    defect.ledger_id, defect.text, defect.symptom = row.id, row.text, details.symptom
    defect.station = row.station or details.station
    defect.equipment = row.equipment or details.equipment
    defect.voltage, defect.model = row.voltage or details.voltage, row.model or details.model
    defect.maker, defect.supplier, defect.reporter, defect.remedy = (
        row.maker,
        None,
        row.reporter,
        row.remedy,
    )
    defect.grade, defect.graded_by = row.grade, LEDGER if is_graded else None
    defect.basis = "台账定级" if is_graded else "台账未经人工定级"
    defect.status, defect.confirmed = row.status, True
    defect.found_at = row.found_at or row.closed_at or UNDATED
    defect.due_at = row.due_at or deadline(site, row.grade, defect.found_at)
    defect.closed_at = None if row.status is Status.OPEN else row.closed_at


def _supplier_of(maker: str, directory: SupplierDirectory) -> str | None:
    """The one supplier that the cell names, or whose full name it shortens."""
    named = directory.named_in(maker)
    if not named and len(maker) >= 4:
        named = [name for name in directory.suppliers if name.startswith(maker)]
    return named[0] if len(named) == 1 else None


def _digest(values: Iterable[object]) -> str:
    written = [value.timestamp() if isinstance(value, datetime) else value for value in values]
    return hashlib.blake2b(json.dumps(written).encode(), digest_size=12).hexdigest()
