"""The shipped criteria together with a site's own, and applying them to a report."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain
from pathlib import Path

from engine.defects.criteria.criterion import Choice, Criterion, Term, parse_choices
from engine.defects.criteria.files import CriteriaFile, Entry, Section, read_file, shipped_files
from engine.defects.criteria.reading import SOUND, Reading
from engine.defects.criteria.vocabulary import SIGN, THING, Token, Vocabulary
from engine.defects.grades import Grade
from engine.defects.measures import Quantity
from engine.errors import SetupError

SITE_FILE = "criteria.yaml"


@dataclass(frozen=True, slots=True)
class Findings:
    reading: Reading
    met: list[Criterion]
    """One criterion for each sign that has one, in the order of the text."""
    unexplained: list[Token]
    """Signs that no criterion covers."""
    understood: set[int]
    """The clauses that met a criterion, gave a value, or said what is not wrong."""

    @property
    def is_complete(self) -> bool:
        """Whether the report says nothing that the criteria may have missed."""
        return not self.unexplained and self.understood >= self.reading.clauses

    @property
    def gravest(self) -> Criterion | None:
        return max(
            self.met, key=lambda c: (c.grade.severity, c.danger, not c.presumed), default=None
        )


class Rulebook:
    def __init__(self, site: CriteriaFile | None = None) -> None:
        site = site or CriteriaFile()
        self.vocabulary = Vocabulary([*shipped_files(), site])
        shipped = [section for file in shipped_files() for section in file.sections]
        self.criteria = sorted(_merged(shipped, site.sections), key=lambda c: not c.danger)
        """In the order in which they are tried."""
        self._degrees = {Quantity.COUNT, *(g for f in (*shipped_files(), site) for g in f.degrees)}
        self._by_sign: dict[str, set[int]] = defaultdict(set)
        for rank, criterion in enumerate(self.criteria):
            self._check_groups(criterion)
            for term in criterion.sign:
                self._by_sign[term.group].add(rank)

    @classmethod
    def load(cls, home: Path) -> "Rulebook":
        path = home / SITE_FILE
        if not path.exists():
            return cls()
        site = read_file(path)
        try:
            return cls(site)
        except SetupError as error:
            raise SetupError(f"{path}: {error}") from error

    def apply(self, text: str) -> Findings:
        reading = Reading(text, self.vocabulary)
        stated = cache(partial(_is_stated, reading))
        findings = Findings(reading, [], [], set())
        for token in reading.tokens:
            if token.denied or token.value is not None or SOUND in token.groups:
                findings.understood.add(token.clause)
            if token.denied:
                continue
            if criterion := self._criterion_for(token, reading, stated):
                findings.met.append(criterion)
                findings.understood.add(token.clause)
            elif SIGN in token.groups:
                findings.unexplained.append(token)
        return findings

    def _criterion_for(
        self, sign: Token, reading: Reading, stated: Callable[[Term], bool]
    ) -> Criterion | None:
        """The first criterion for the likeliest subject that has one, else for any equipment."""

        def holds(choice: Choice) -> bool:
            # A degree counts only for the sign that it stands next to.
            return any(
                any(map(term.fits, reading.degrees(sign)))
                if term.group in self._degrees
                else stated(term)
                for term in choice
            )

        ranks = sorted({rank for group in sign.groups for rank in self._by_sign.get(group, ())})
        possible = [
            criterion
            for criterion in map(self.criteria.__getitem__, ranks)
            if _any_fits(criterion.sign, sign)
            and (criterion.covers_metering or not reading.is_about_metering)
            and all(map(holds, criterion.needs))
            and not holds(criterion.unless)
        ]
        if not possible:
            return None
        if danger := next((c for c in possible if c.danger and not c.part), None):
            return danger
        subjects = reading.subjects(sign)
        for subject in subjects:
            if any(_any_fits(criterion.part, subject) for criterion in possible):
                met = next(c for c in possible if not c.part or _any_fits(c.part, subject))
                return met if _plainly_said_of(subject, sign, subjects, met) else met.doubted()
        general = next((criterion for criterion in possible if not criterion.part), None)
        return general if reading.named(THING) else None  # a rusty bicycle is no defect

    def _check_groups(self, criterion: Criterion) -> None:
        named = {name for term in criterion.terms for name in (term.group, term.subject) if name}
        if unknown := named - self.vocabulary.groups - set(Quantity):
            raise SetupError(
                f"{criterion.name}: no word group is named {', '.join(sorted(unknown))}. "
                "Define it under things, signs, degrees or facts."
            )


def _any_fits(choice: Choice, token: Token) -> bool:
    return any(term.fits(token) for term in choice)


def _plainly_said_of(subject: Token, sign: Token, subjects: list[Token], met: Criterion) -> bool:
    """A mild grade needs its subject in the sign's own clause; no grade may skip a nearer one."""
    if met.danger or not met.part:
        return True
    return subject is subjects[0] and (subject.clause == sign.clause or met.grade != Grade.GENERAL)


def _is_stated(reading: Reading, term: Term) -> bool:
    tokens = filter(term.fits, reading.named(term.group))
    if term.subject is None:
        return any(tokens)
    return any(term.subject in thing.groups for t in tokens for thing in reading.subjects(t)[:1])


def _merged(shipped: Sequence[Section], own: Sequence[Section]) -> Iterable[Criterion]:
    """A site's entry changes the shipped criterion of its name, or else goes before them all."""
    known = {name: (s, entry) for s in shipped for name, entry in s.criteria.items()}
    added = {}
    for section in own:
        for name, entry in section.criteria.items():
            if name in known:
                base_section, base = known[name]
                known[name] = (
                    base_section.model_copy(
                        update=section.model_dump(exclude_unset=True, exclude={"criteria"})
                    ),
                    base.model_copy(
                        update={"presumed": False} | entry.model_dump(exclude_unset=True)
                    ),
                )
            else:
                added[name] = section, entry
    return (_compiled(name, *written, name in added) for name, written in (added | known).items())


def _compiled(name: str, section: Section, entry: Entry, is_own: bool) -> Criterion:
    def any_of(*texts: str) -> Choice:
        return tuple(chain.from_iterable(parse_choices(" ".join(texts))))

    if not entry.sign.strip():
        raise SetupError(f"{name}: a new criterion needs a sign.")
    try:
        return Criterion(
            name=name,
            standard=section.standard,
            grade=entry.grade,
            part=any_of(entry.part),
            sign=any_of(entry.sign),
            needs=parse_choices(f"{section.needs} {entry.needs}"),
            unless=any_of(section.unless, entry.unless),
            danger=section.danger,
            covers_metering=section.danger or is_own,
            presumed=entry.presumed,
            question=entry.ask,
        )
    except ValueError as error:
        raise SetupError(f"{name}: {error}.") from error
