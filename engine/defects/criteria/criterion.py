"""One criterion, and the small language of its conditions."""

import operator
import re
from dataclasses import dataclass, replace

from engine.defects.criteria.vocabulary import Token
from engine.defects.grades import Grade, Grading

_COMPARISONS = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}
_TERM = re.compile(r"(?:(\w+)/)?(~)?(\w+)(?:([<>]=?)(\d+(?:\.\d+)?))?")


@dataclass(frozen=True, slots=True)
class Term:
    """A group (闭锁), its denial (~闭锁), a sign of one part (油位/偏低) or a limit (温度>90)."""

    group: str
    subject: str | None = None
    denied: bool = False
    comparison: str | None = None
    limit: float = 0

    @classmethod
    def parse(cls, text: str) -> "Term":
        if not (found := _TERM.fullmatch(text)):
            raise ValueError(f"cannot read {text!r}")
        subject, denied, group, comparison, limit = found.groups()
        return cls(group, subject, bool(denied), comparison, float(limit or 0))

    def fits(self, token: Token) -> bool:
        if self.group not in token.groups or token.denied != self.denied:
            return False
        if self.comparison is None:
            return True
        return token.value is not None and _COMPARISONS[self.comparison](token.value, self.limit)


Choice = tuple[Term, ...]
"""Any one of these terms, written with | between them."""


def parse_choices(text: str) -> tuple[Choice, ...]:
    return tuple(tuple(map(Term.parse, choice.split("|"))) for choice in text.split())


@dataclass(frozen=True, slots=True)
class Criterion:
    name: str
    standard: str
    grade: Grade
    part: Choice
    """What the sign must be said of. With none, the sign is enough."""
    sign: Choice
    needs: tuple[Choice, ...]
    unless: Choice
    danger: bool
    covers_metering: bool
    """No standard grades meters, so only danger signs and a site's own criteria apply to them."""
    presumed: bool
    """The report lacks the fact that the standard grades by, so this is the likeliest grade."""
    question: str
    """Asks for that fact."""

    def doubted(self) -> "Criterion":
        return replace(self, presumed=True)

    @property
    def grading(self) -> Grading:
        asked = f"。{self.question}" if self.question else ""
        caveat = f"，描述不详，按常见情形推定{asked}" if self.presumed else ""
        return Grading(self.grade, f"{self.name}（{self.standard}{caveat}）")

    @property
    def terms(self) -> list[Term]:
        return [t for choice in (self.part, self.sign, self.unless, *self.needs) for t in choice]
