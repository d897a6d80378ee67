"""What the words of a text mean, whichever way it puts them."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import yaml

_SENSES = Path(__file__).parent / "data" / "senses.yaml"


def any_word(words: Iterable[str]) -> str:
    """A pattern for the longest of the words, with Latin ones matched whole."""
    longest_first = sorted(words, key=len, reverse=True)
    latin = "|".join(word for word in longest_first if word.isascii())
    # Grouped by initial, since `re` tries every alternative at every place.
    endings = defaultdict(list)
    for word in longest_first:
        if not word.isascii():
            endings[word[0]].append(word[1:])
    han = "|".join(f"{initial}(?:{'|'.join(rest)})" for initial, rest in endings.items())
    return rf"{han}|(?<![a-z])(?:{latin})(?![a-z])"


@cache
def _lexicon() -> tuple[dict[str, list[str]], re.Pattern[str], re.Pattern[str]]:
    content = yaml.load(_SENSES.read_bytes(), yaml.CSafeLoader)
    senses = defaultdict(list)
    for sense, words in content["same"].items():
        for word in words.split():
            senses[word].append(sense)
    # Looking ahead finds words that overlap, as 老掉 and 掉线 do.
    overlapping = re.compile(f"(?=({any_word(senses)}))")
    return senses, overlapping, re.compile(any_word(content["elsewhere"].split()))


def senses_in(folded: str) -> list[str]:
    senses, words, _ = _lexicon()
    return [sense for word in words.findall(folded) for sense in senses[word]]


def other_trades_in(folded: str) -> list[str]:
    return _lexicon()[2].findall(folded)
