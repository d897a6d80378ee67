"""Teaching the defect classifier a site's own grades."""

import json
import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from pathlib import Path
from zlib import crc32

from actions.defects.ledger import LedgerRow
from actions.own_models import require_train_extra
from actions.site import Site
from db.defects import Status, graded_by_people
from db.revisions import mark_changed
from engine.defects.classifier.blend import BUNDLED, GRADES, GradeClassifier, site_model
from engine.defects.classifier.cleaning import Example, distinct, identity
from engine.defects.classifier.figures import Confusion
from engine.defects.sighting import naming_equipment
from engine.errors import InputError
from engine.files import write_whole
from engine.text.privacy import mask_personal_numbers

MIN_REPORTS = 30
MAX_REPORTS = 20_000
MIN_MACRO_F1 = 0.5
"""Guessing scores 0.33. On muddled labels, one guesser beats another half of the time."""

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Parts:
    learned: list[Example]
    calibration: list[Example]
    held_back: list[Example]

    @classmethod
    def of(cls, reports: Iterable[Example]) -> "Parts":
        """7:1:2 by the text alone, so that no earlier model has learned a held-back report."""
        parts = cls([], [], [])
        lots = [parts.learned] * 7 + [parts.calibration] + [parts.held_back] * 2
        for report in reports:
            lots[crc32(identity(report[0]).encode()) % len(lots)].append(report)
        return parts


@dataclass(frozen=True, slots=True)
class Trial:
    """The model in use and the new one, on the held-back reports."""

    present: Confusion
    new: Confusion

    @property
    def objection(self) -> str | None:
        """Why the new model is not to be kept."""
        if self.new.macro_f1 <= self.present.macro_f1:
            return "it is no better"
        # Such small counts differ by chance, by about the root of their sum.
        if self.new.buried - self.present.buried > sqrt(self.new.buried + self.present.buried):
            return "it calls clearly more 危急 defects 一般"
        if self.new.macro_f1 < MIN_MACRO_F1:
            return "it is little better than guessing; check the grades in the ledger"
        return None


def train_defects(site: Site, ledger: Iterable[LedgerRow] | None = None) -> Trial:
    """Learn from the stored grades, and from `ledger` or else the one that was last kept."""
    refit_if_stale(site)
    from_file = _kept_reports(site) if ledger is None else _graded_rows(ledger)
    reports = _all_reports(site, from_file)
    parts = Parts.of(reports)
    _check_enough(reports, parts)
    require_train_extra()
    log.info("Training on %d reports; %d are held back.", len(reports), len(parts.held_back))
    from engine.defects.classifier.learning.recipes import train_further

    encoder = site.load_encoder()
    present = GradeClassifier.load(encoder, site.home)
    new = train_further(GradeClassifier.read(BUNDLED, encoder), parts.learned, parts.calibration)
    trial = Trial(Confusion.of(present, parts.held_back), Confusion.of(new, parts.held_back))
    if not trial.objection:
        _install(site, new)
        write_whole(_reports_path(site), json.dumps(from_file, ensure_ascii=False).encode())
    return trial


def refit_if_stale(site: Site) -> None:
    """After the encoder has changed, fit the site's head and blend to it. Needs no extra."""
    if not site_model(site.home).exists():
        return
    encoder = site.load_encoder()
    own = GradeClassifier.load(encoder, site.home)
    if not own.is_stale:
        return
    from engine.defects.classifier.learning.linear import calibrated, fit_head

    log.info("The encoder has changed; refitting the site's defect classifier.")
    parts = Parts.of(_all_reports(site, _kept_reports(site)))
    bundled = GradeClassifier.read(BUNDLED, encoder)
    assert bundled.head
    head = fit_head(bundled.head, parts.learned) if parts.learned else bundled.head
    refitted = replace(own, head=head, shares=bundled.shares)
    _install(site, calibrated(refitted, parts.calibration) if parts.calibration else refitted)


def _install(site: Site, classifier: GradeClassifier) -> None:
    classifier.write(site_model(site.home))
    with site.db.transaction() as session:
        mark_changed(session, "grader")


def _reports_path(site: Site) -> Path:
    """Holds the reports of a ledger that was learned from without being imported."""
    return site_model(site.home).with_suffix(".json")


def _kept_reports(site: Site) -> list[Example]:
    path = _reports_path(site)
    kept = json.loads(path.read_bytes()) if path.exists() else []
    return [(text, grade) for text, grade in kept]


def _graded_rows(ledger: Iterable[LedgerRow]) -> list[Example]:
    return [
        (mask_personal_numbers(naming_equipment(row.equipment, row.text)), GRADES.index(row.grade))
        for row in ledger
        if row.grade in GRADES and not row.is_suggestion and row.status is not Status.DISMISSED
    ]


def _all_reports(site: Site, from_file: Sequence[Example]) -> list[Example]:
    with site.db.transaction() as session:
        stored = [(text, GRADES.index(grade)) for text, grade in graded_by_people(session)]
    reports = distinct([*from_file, *stored])
    if len(reports) > MAX_REPORTS:
        log.info("Using the last %d of %d reports.", MAX_REPORTS, len(reports))
    return reports[-MAX_REPORTS:]


def _check_enough(reports: Sequence[Example], parts: Parts) -> None:
    advice = "Give a ledger file, or import one with `gridmate import defects`."
    if len(reports) < MIN_REPORTS or not parts.calibration:
        raise InputError(
            f"{len(reports)} different graded reports are too few to learn from: "
            f"it takes at least {MIN_REPORTS}, and hundreds are better. {advice}"
        )
    for number, grade in enumerate(GRADES):
        if any(number not in dict(part).values() for part in (parts.learned, parts.held_back)):
            count = sum(label == number for _, label in reports)
            raise InputError(
                f"Only {count} reports are graded {grade}, too few to both learn and check "
                f"that grade. {advice}"
            )
