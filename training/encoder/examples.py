"""Chat messages as the encoder's training examples."""

import random
from dataclasses import dataclass
from functools import cache

from engine.encoder.tokens import Tokenizing, Tokens
from engine.labelled import Labelled
from engine.text.clean import fold, own_words
from engine.text.suppliers import Mention
from engine.text.words import default_segmenter, is_ordinary_word
from training.corpus import Chat, ordinary_uses, targets_of, without_opinion
from training.unlisted import with_unlisted_name


@dataclass(frozen=True)
class Example:
    item: Labelled
    tokens: Tokens
    implied: str | None
    """The supplier that the message is about without naming it."""
    could_imply: bool
    """Whether its topic has a supplier that it does not name."""


def examples_of(chat: Chat, tokenize: Tokenizing, chance: random.Random) -> list[Example]:
    examples = []
    for item, targets in zip(chat.items, targets_of(chat), strict=True):
        if item.label.thread and (unlisted := with_unlisted_name(item, chat, chance)):
            examples.append(Example(item, tokenize(unlisted), None, could_imply=True))
            continue
        text = fold(own_words(item.message.text))
        tokens = tokenize(*_with_ordinary_aliases(text, chat.directory.find(text), chance))
        implied = next((name for name in item.label.sentiment or {} if name not in targets), None)
        examples.append(Example(item, tokens, implied, None in targets))
    return examples


def ordinary_examples(tokenize: Tokenizing) -> list[Example]:
    return [
        Example(without_opinion(text), tokenize(text, [mention]), None, could_imply=False)
        for text, mention in ordinary_uses()
    ]


@cache
def _trade_names() -> list[str]:
    """Words of the kind that firms take as names."""
    return sorted({mention.supplier for _, mention in ordinary_uses()})


def _with_ordinary_aliases(
    text: str, mentions: list[Mention], chance: random.Random
) -> tuple[str, list[Mention]]:
    """Sometimes let an ordinary word name a supplier, or flag one that names none."""
    words = [w for w in default_segmenter().cut(text) if len(w) == 2 and is_ordinary_word(w)]
    if mentions and chance.random() < 0.15:
        *others, last = mentions
        alias = chance.choice(words if words and chance.random() < 0.2 else _trade_names())
        renamed = Mention(last.supplier, last.start, last.start + len(alias))
        return text[: last.start] + alias + text[last.end :], [*others, renamed]
    if not mentions and words:
        usual = [word for word in words if word in _trade_names()]
        if usual or chance.random() < 0.05:
            start = text.index(chance.choice(usual or words))
            return text, [Mention("", start, start + 2)]
    return text, mentions
