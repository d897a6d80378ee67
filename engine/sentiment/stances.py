"""What one message says of a supplier, taken on its own."""

import re
from dataclasses import dataclass
from pathlib import Path
from weakref import WeakKeyDictionary

import numpy as np
from safetensors.numpy import load_file

from engine.encoder.heads import ASPECTS, STANCES
from engine.encoder.runtime import Encoder
from engine.maths import softmax
from engine.sentiment.ngrams import CLAUSE, ngram_buckets
from engine.text.suppliers import Mention
from engine.turn import Turn

NGRAM_WEIGHTS = Path(__file__).parent / "data" / "ngrams.safetensors"


@dataclass(frozen=True, slots=True)
class Stance:
    """Probabilities of the `STANCES`: by the encoder, by a linear model of n-grams, and by both."""

    by_encoder: np.ndarray
    by_ngrams: np.ndarray
    chances: np.ndarray
    aspect: str


class StanceReader:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._ngram_weights = load_file(NGRAM_WEIGHTS)["weights"]
        self._read: WeakKeyDictionary[Turn, dict[str | None, Stance]] = WeakKeyDictionary()

    def read(self, turn: Turn, supplier: str) -> Stance:
        """A message says the same of every supplier that it does not name."""
        target = supplier if supplier in turn.named else None
        known = self._read.setdefault(turn, {})
        if target not in known:
            known[target] = self._stance(turn, target)
        return known[target]

    def telling_clause(self, turn: Turn, supplier: str, stance: int) -> str:
        """The clause whose n-grams speak most for the stance."""

        def support(clause: re.Match[str]) -> float:
            start, end = clause.span()
            inside = [
                Mention(mention.supplier, mention.start - start, mention.end - start)
                for mention in turn.mentions
                if start <= mention.start < end
            ]
            return softmax(self._by_ngrams(clause[0], inside, supplier))[STANCES.index(stance)]

        telling = max(CLAUSE.finditer(turn.text), key=support, default=None)
        return telling[0] if telling else turn.text

    def _stance(self, turn: Turn, target: str | None) -> Stance:
        if target is None:
            scores = self._encoder.head("implied", turn.vector)
        else:
            scores = self._encoder.head("named", np.hstack([turn.named[target], turn.vector]))
        by_encoder, aspects = np.split(scores, [len(STANCES)])
        by_ngrams = self._by_ngrams(turn.text, turn.mentions, target)
        both = softmax((by_encoder + by_ngrams) / 2)
        return Stance(softmax(by_encoder), softmax(by_ngrams), both, ASPECTS[aspects.argmax()])

    def _by_ngrams(self, folded: str, mentions: list[Mention], target: str | None) -> np.ndarray:
        buckets = ngram_buckets(folded, mentions, target)
        return self._ngram_weights[buckets].sum(axis=0, dtype=float) / len(buckets) ** 0.5
