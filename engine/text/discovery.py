"""Growing the dictionary: frequent new words, and likely aliases of known suppliers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from engine.message import Message
from engine.text.clean import fold, own_words
from engine.text.sounds import pinyin_of
from engine.text.suppliers import SupplierDirectory
from engine.text.words import Segmenter

MIN_MESSAGES = 3
MIN_PEOPLE = 2
_HAN = re.compile(r"[一-鿿]{2,}")
_COMPANY_FORM = re.compile(r"(?:集团|股份|有限|责任|公司)+$")
# jieba's HMM often glues these to a neighbour.
_PARTICLES = re.compile(r"[的了是在我你他这那也都就又还没不吧吗呢啊个把和跟给去有说要得一两]")


@dataclass(frozen=True, slots=True)
class Proposal:
    word: str
    messages: int
    supplier: str | None = None
    """Whose alias it seems to be; None for a plain dictionary word."""


def propose(
    messages: Iterable[Message], segmenter: Segmenter, directory: SupplierDirectory
) -> list[Proposal]:
    """Aliases first, then the most frequent words."""
    words: Counter[str] = Counter()
    pairs: Counter[str] = Counter()
    people = defaultdict(set)
    speakers = set()
    for message in messages:
        speakers.add(fold(message.speaker))
        text = directory.replace_names(own_words(message.text), " ")
        runs = _HAN.findall(text)
        pairs.update({run[i : i + 2] for run in runs for i in range(len(run) - 1)})
        for word in set(segmenter.cut(text)):
            if _HAN.fullmatch(word) and not segmenter.knows(word) and not _PARTICLES.search(word):
                words[word] += 1
                people[word].add(message.sender)
    aliases = _likely_aliases(pairs, segmenter, directory)
    taken = speakers | {alias.word for alias in aliases}
    return aliases + [
        Proposal(word, count)
        for word, count in words.most_common()
        if count >= MIN_MESSAGES and len(people[word]) >= MIN_PEOPLE and word not in taken
    ]


def _likely_aliases(
    pairs: Counter[str], segmenter: Segmenter, directory: SupplierDirectory
) -> list[Proposal]:
    """The distinctive part of a full name, or a homophone of it such as dictation gives."""
    owners = defaultdict(set)
    parts = set()
    for supplier in directory.suppliers.values():
        for name in (supplier.name, *supplier.aliases):
            stem = _COMPANY_FORM.sub("", fold(name))
            for part in (stem[i : i + 2] for i in range(len(stem) - 1)):
                if _HAN.fullmatch(part) and not segmenter.knows(part):
                    parts.add(part)
                    owners[tuple(map(pinyin_of, part))].add(supplier.name)
    proposals = []
    for pair, count in pairs.most_common():
        if count < 2:
            break
        suppliers = owners.get(tuple(map(pinyin_of, pair)), set())
        if len(suppliers) == 1 and (pair in parts or not segmenter.knows(pair)):
            proposals.append(Proposal(pair, count, min(suppliers)))
    return proposals
