"""The default method: what a message says on its own, weighed against its topic so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log1p, tanh
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from engine.encoder.heads import STANCES
from engine.encoder.runtime import Encoder
from engine.maths import Weights, dense, relu, softmax
from engine.sentiment.lexicon import Unit
from engine.sentiment.paper import PaperOpinions, rule_opinion
from engine.sentiment.stances import Stance, StanceReader
from engine.text.clean import shortened
from engine.text.words import Segmenter, domain_terms
from engine.turn import Opinion, Turn

BUNDLED = Path(__file__).parent / "data" / "opinions.safetensors"
_IMPLIED_CANDIDATES = 3
_TOPIC_TURNS = 30
_LONGEST_CLAUSE = 24
_UNKNOWN = np.zeros(len(STANCES))
_TERMS = frozenset(term for terms in domain_terms().values() for term in terms)


@dataclass(frozen=True, slots=True)
class Candidate:
    """A supplier that a message may be about."""

    supplier: str
    features: np.ndarray
    """Opens with the log-probabilities of the stances, which the network corrects."""
    aspect: str
    units: list[Unit]


class LearnedOpinions:
    def __init__(
        self,
        encoder: Encoder,
        segmenter: Segmenter,
        weights: Weights | None = None,
    ) -> None:
        self._reader = StanceReader(encoder)
        self._rules = PaperOpinions(segmenter)
        self._weights = load_file(BUNDLED) if weights is None else weights

    def opinions(self, turn: Turn, topic: Sequence[Turn]) -> list[Opinion]:
        found = []
        for candidate in self.candidates(turn, topic):
            stance, confidence = judge(self._weights, candidate.features)
            if stance is not None:
                found.append(self._opinion(turn, candidate, stance, confidence))
        return found

    def candidates(self, turn: Turn, topic: Sequence[Turn]) -> list[Candidate]:
        """Those it names, then those that its topic has named, latest first."""
        topic = topic[-_TOPIC_TURNS:]
        above = list(dict.fromkeys(s for t in reversed(topic) for s in reversed(t.named)))
        implied = [supplier for supplier in above if supplier not in turn.named]
        suppliers = [*turn.named, *implied[:_IMPLIED_CANDIDATES]]
        if not suppliers:
            return []
        owners = self._rules.units_by_supplier(turn, suppliers[0])
        candidates = []
        for supplier in suppliers:
            stance = self._reader.read(turn, supplier)
            units = owners.get(supplier, [] if turn.named else owners[suppliers[0]])
            nearness = 1 / (above.index(supplier) + 1) if supplier in above else 0
            features = [
                _of_message(turn, supplier, stance, units),
                self._of_topic(turn, supplier, topic),
                np.array([nearness, min(len(above), 3) / 3]),
            ]
            row = np.hstack(features).astype(np.float32)
            candidates.append(Candidate(supplier, row, stance.aspect, units))
        return candidates

    def _opinion(self, turn: Turn, candidate: Candidate, stance: int, confidence: float) -> Opinion:
        supplier = candidate.supplier
        rule_score = rule_opinion(supplier, candidate.units).score
        if stance == 0:
            return Opinion(supplier, 0, rule_score, None, ())
        words = tuple(unit.words for unit in candidate.units if unit.score * stance > 0)
        if not words:  # as in sarcasm, or praise that is only a fact
            clause = self._reader.telling_clause(turn, supplier, stance)
            words = (shortened(clause, _LONGEST_CLAUSE),)
        return Opinion(supplier, round(stance * confidence, 2), rule_score, candidate.aspect, words)

    def _of_topic(self, turn: Turn, supplier: str, topic: Sequence[Turn]) -> np.ndarray:
        naming = [earlier for earlier in topic if supplier in earlier.named]
        since = topic[topic.index(naming[-1]) + 1 :] if naming else []
        quoted = next((t for t in topic if t.message.id == turn.message.reply_to), None)
        named_by_quoted = quoted.named if quoted else {}
        flags = [
            bool(naming) / (len(since) + 1),
            log1p(len(naming)),
            log1p(len(topic)) / 2,
            supplier in next((t.named for t in topic if t.named), {}),
            any(earlier.message.sender == turn.message.sender for earlier in naming),
            bool(naming) and len(naming[-1].named) > 1,
            quoted is not None,
            supplier in named_by_quoted,
            bool(named_by_quoted) and supplier not in named_by_quoted,
            max((earlier.reports_defect for earlier in topic), default=0),
            any(earlier.reports_defect > 0.5 for earlier in naming),
            any(not _TERMS.isdisjoint(each.words) for each in (turn, *topic)),
        ]
        stretches = naming[-1:], naming, topic[-1:], since
        return np.hstack([*(self._mean_stance(turns, supplier) for turns in stretches), flags])

    def _mean_stance(self, turns: Sequence[Turn], supplier: str) -> np.ndarray:
        chances = (self._reader.read(turn, supplier).chances for turn in turns)
        return sum(chances, _UNKNOWN) / max(len(turns), 1)


def judge(weights: Weights, features: np.ndarray) -> tuple[int | None, float]:
    """The likeliest stance, and its probability."""
    correction = dense(weights, "correction", relu(dense(weights, "hidden", features)))
    chances = softmax(features[: len(STANCES)] + correction)
    return STANCES[chances.argmax()], float(chances.max())


def _of_message(turn: Turn, supplier: str, stance: Stance, units: list[Unit]) -> np.ndarray:
    is_named = supplier in turn.named
    rule_score = sum(unit.score for unit in units)
    traits = [
        is_named,
        len(turn.named) > is_named,
        tanh(max(rule_score, 0)),
        tanh(min(rule_score, 0)),
        turn.reports_defect,
        log1p(len(turn.words)) / 3,
    ]
    views = np.hstack([stance.by_encoder, stance.by_ngrams])
    return np.hstack([np.log(stance.chances), views * is_named, views * (not is_named), traits])
