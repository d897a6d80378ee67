"""A message with all that the analysis has found out about it."""

from dataclasses import dataclass, field

import numpy as np

from engine.defects.sighting import Sighting
from engine.message import Message
from engine.text.suppliers import Mention


@dataclass(frozen=True, slots=True)
class Opinion:
    supplier: str
    score: float
    """Exactly 0 for a neutral mention."""
    rule_score: float
    """The supplier paper's sentence score."""
    aspect: str | None
    words: tuple[str, ...]


@dataclass(slots=True, weakref_slot=True, eq=False)
class Turn:
    """The first fields depend on the message alone. The stages fill in the rest, in order."""

    message: Message
    text: str
    """The sender's own words, folded."""
    words: list[str]
    vector: np.ndarray
    named: dict[str, np.ndarray]
    """The suppliers that it names, each with the encoder's vector at its name."""
    reports_defect: float
    """The encoder's probability that these words, taken alone, report a new, present defect."""
    mentions: list[Mention] = field(default_factory=list)
    """Where `text` names suppliers."""
    thread: str = ""
    opinions: list[Opinion] = field(default_factory=list)
    sighting: Sighting | None = None
    retracts: str | None = None
    """The id of an earlier message that blamed the wrong supplier, as this one admits."""

    @property
    def reports_new_defect(self) -> bool:
        return self.sighting is not None and self.sighting.follows is None
