"""Matching texts by their characters, by how those sound, and by what they mean."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count, pairwise
from typing import NamedTuple

import numpy as np

from engine.faults.classes import classes_in
from engine.faults.codes import with_plain_codes
from engine.faults.search.senses import senses_in
from engine.text.clean import fold
from engine.text.sounds import pinyin_of

_UNIT = re.compile(r"err\d+|[a-z]+|\d+|[一-鿿]")
# Dictation and southern accents confuse zh with z, and -ng with -n.
_BLURRED = re.compile(r"(?<=[zcs])h|(?<=n)g$")


class Terms(NamedTuple):
    units: set[str]
    """Characters, Latin words and numbers."""
    sounds: set[str]
    """The pinyin of each two neighbouring units, which a homophone leaves unchanged."""
    senses: set[str]
    classes: set[str]

    @property
    def every(self) -> list[str]:
        return [term for family in self for term in family]


@cache
def _sound(character: str) -> str:
    return _BLURRED.sub("", pinyin_of(character))


def terms_of(text: str) -> Terms:
    folded = with_plain_codes(fold(text))
    units = _UNIT.findall(folded)
    sounds = [unit if unit.isascii() else _sound(unit) for unit in units]
    return Terms(
        set(units),
        set(map(" ".join, pairwise(sounds))),
        {f"#{sense}" for sense in senses_in(folded)},
        {f"@{kind}" for kind in classes_in(folded)},
    )


@dataclass(frozen=True, slots=True)
class Overlap:
    """What a query shares with each text, with rare terms counting for more."""

    of_query: np.ndarray
    of_text: np.ndarray
    unknown: float
    """The share of the query that no text has."""

    @property
    def mutual(self) -> np.ndarray:
        return np.sqrt(self.of_query * self.of_text)


class TermIndex:
    """An inverted index. As in BM25, each repeat of a term in a text adds less than the last."""

    def __init__(self, texts: Sequence[Sequence[str]]) -> None:
        numbering: dict[str, int] = defaultdict(count().__next__)
        found = np.array([numbering[term] for text in texts for term in text], np.int64)
        found_in = np.repeat(np.arange(len(texts)), [len(text) for text in texts])
        pairs, repeats = np.unique(found * len(texts) + found_in, return_counts=True)
        terms, self._owners = np.divmod(pairs, len(texts))
        frequencies = np.bincount(terms)
        self._numbers = dict(numbering)
        self._starts = np.concatenate([[0], np.cumsum(frequencies)])
        self._rarest = np.log(len(texts) + 1)
        self._weights = self._rarest - np.log(frequencies)
        self._gains = self._weights[terms] * 2 * repeats / (repeats + 1)
        self._sizes = np.maximum(np.bincount(self._owners, self._gains, len(texts)), 1e-9)

    def overlap(self, query: Collection[str]) -> Overlap:
        # Sorted, so that rounding does not vary with the order of a set.
        known = sorted(self._numbers[term] for term in query if term in self._numbers)
        shared = np.zeros(len(self._sizes))
        for term in known:
            postings = slice(self._starts[term], self._starts[term + 1])
            shared[self._owners[postings]] += self._gains[postings]
        unknown = (len(query) - len(known)) * self._rarest
        size = max(self._weights[known].sum() + unknown, 1e-9)
        return Overlap(shared / size, shared / self._sizes, unknown / size)
