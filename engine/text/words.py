"""Segmentation with the domain dictionary."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from engine.text.clean import fold

DICTIONARY = Path(__file__).parent / "data" / "terms.txt"


@cache
def domain_terms() -> dict[str, tuple[str, ...]]:
    """The dictionary's words under each heading: equipment, parts, faults and work."""
    sections: dict[str, list[str]] = {}
    words: list[str] = []
    for line in DICTIONARY.read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            words = sections.setdefault(line.lstrip("# "), [])
        elif line:
            words.append(fold(line))
    return {heading: tuple(words) for heading, words in sections.items() if words}


class Segmenter:
    """jieba, taught the domain's words and any that a site has accepted."""

    def __init__(self, site_words: Iterable[str] = ()) -> None:
        import rjieba  # loads a dictionary that `ask` has no use for

        self._jieba = rjieba.Jieba()
        added = {word for words in domain_terms().values() for word in words}
        added.update(map(fold, site_words))
        for word in sorted(added):
            self._jieba.add_word(word, None, None)

    def cut(self, text: str) -> list[str]:
        """The words of a text, folded, without spaces and punctuation."""
        return [word for word in self._jieba.cut(fold(text)) if any(map(str.isalnum, word))]

    def spans(self, folded: str) -> list[tuple[int, int]]:
        return [(start, end) for _, start, end in self._jieba.tokenize(folded)]

    def knows(self, word: str) -> bool:
        return self._jieba.has_word(word)


@cache
def default_segmenter() -> Segmenter:
    return Segmenter()


def is_ordinary_word(word: str) -> bool:
    """Whether general Chinese uses the word, as it does 光明 and 长城."""
    return default_segmenter().knows(word)
