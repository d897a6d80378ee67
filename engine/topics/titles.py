"""A short title for a topic."""

import re
from collections.abc import Sequence

from engine.text.clean import fold, own_words, shortened
from engine.text.words import default_segmenter, domain_terms

MAX_LENGTH = 18
_PLACEHOLDER = re.compile(r"\[[^\[\]]{1,8}\]")
_CLAUSE = re.compile(r"[^，,。；;！!？?\s]+")


def title_of(texts: Sequence[str]) -> str:
    """The opening of the early message that names the most equipment and faults."""
    cleaned = [_PLACEHOLDER.sub(" ", own_words(text[:200])) for text in texts[:4]]
    best = max(cleaned, key=_weight, default="")
    title = ""
    for clause in _CLAUSE.findall(best):
        if len(title) >= MAX_LENGTH // 2 and len(title) + len(clause) >= MAX_LENGTH:
            break
        title = f"{title} {clause}".strip()
    return shortened(title, MAX_LENGTH) or "（无文字）"


def _weight(text: str) -> tuple[bool, int]:
    words = set(default_segmenter().cut(fold(text)))
    kinds = sum(not words.isdisjoint(domain_terms()[kind]) for kind in ("equipment", "faults"))
    return len(words) >= 3, kinds
