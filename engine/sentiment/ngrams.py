"""A message's character n-grams, as seen from one supplier."""

import re
from collections.abc import Sequence
from zlib import crc32

import numpy as np

from engine.text.suppliers import Mention

BUCKETS = 2**19
_TARGET, _OTHER = "\x01", "\x02"
CLAUSE = re.compile(r"[^,.;!?。\s]+[?!]?")
_LONGEST = 300


def ngram_buckets(folded: str, mentions: Sequence[Mention], supplier: str | None) -> np.ndarray:
    """Hashed, each with whose clause it stands in. `supplier` is None where it is only implied."""
    pieces, position = [], 0
    for mention in mentions:
        mark = _TARGET if mention.supplier == supplier else _OTHER
        pieces += [folded[position : mention.start], mark]
        position = mention.end
    text = "".join([*pieces, folded[position:]])[:_LONGEST]
    is_named = _TARGET in text
    features = {f"named {is_named} beside {_OTHER in text}"}
    owner = "nobody's"
    for clause in CLAUSE.findall(text):
        if _TARGET in clause:
            first = clause.find(_OTHER)
            owner = "own" if first < 0 else "first" if clause.index(_TARGET) < first else "second"
        elif _OTHER in clause:
            owner = "other's"
        padded = f"^{clause}$"
        grams = [padded[i : i + n] for n in (1, 2, 3) for i in range(len(padded) - n + 1)]
        features.update(f"{owner} {is_named} {gram}" for gram in grams)
        if owner in ("own", "nobody's"):
            features.update(grams)
        if owner in ("first", "second"):
            owner = "after both"
    return np.unique([crc32(feature.encode()) % BUCKETS for feature in features])
