"""How characters sound, for matching homophones."""

import os
from functools import cache

# Characters are read one by one, and pypinyin's phrases take a tenth of a second to load.
os.environ.setdefault("PYPINYIN_NO_PHRASES", "1")

from pypinyin import lazy_pinyin


@cache
def pinyin_of(character: str) -> str:
    """The commonest reading, without its tone."""
    return lazy_pinyin(character)[0]
