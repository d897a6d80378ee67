"""What the topic ranker knows of one message, worked out once."""

import re
from collections.abc import Set
from dataclasses import dataclass
from math import log1p

import numpy as np

from engine.encoder.heads import LINK_WIDTH, STANCES
from engine.encoder.runtime import Encoder
from engine.maths import softmax, unit
from engine.text.clean import fold, mentioned_names
from engine.text.words import domain_terms
from engine.turn import Turn

_QUESTION = re.compile(r"[?]|吗|呢$|没$|不$|么$|咋|啥|哪|谁|几|多少|怎么|什么|有没有|是不是")
_ACKNOWLEDGEMENT = re.compile(r"^(?:收到|好|行|嗯|ok|明白|知道|了解|谢|辛苦|thank|thx)")
_STATION = re.compile(r"[一-鿿]{2}(?=变(?!电|压|更|化|成)|站|台区|线(?!路|损)|小区|开闭所)")
_CODE = re.compile(r"[a-z]*\d[a-z\d]*|[a-z]{2,}")
_LATIN_NAME = re.compile(r"[\w\[\]^`|\\-]+", re.ASCII)
_HAN = re.compile(r"[一-鿿]+")
_TITLES = ["工", "哥", "姐", "叔", "总", "班", "师", "主任", "所", "队", "站", "经理", "科", "专责"]
_EQUIPMENT = frozenset(domain_terms()["equipment"])
_LONGEST = 300

TIES = ("sender", "nickname", "name", "called", "addressed", "addressee")
WORDING = ("character", "bigram", "code", "word")
THINGS = ("equipment", "station", "supplier")
KINDS = (*TIES, *WORDING, *THINGS)


@dataclass(frozen=True, slots=True)
class Cues:
    """A message asks for things, such as its sender or its words, and earlier ones offer them."""

    seconds: float
    sender: str
    asks: np.ndarray
    """Hashes of a kind and a thing, in the order of `KINDS`."""
    kinds: np.ndarray
    """The place in `KINDS` of each of `asks`."""
    offers: np.ndarray
    subject: np.ndarray
    prompt: np.ndarray
    reply: np.ndarray
    meaning: np.ndarray
    traits: np.ndarray
    has_things: np.ndarray


def cues_of(turn: Turn, encoder: Encoder) -> Cues:
    message, text = turn.message, turn.text[:_LONGEST]
    runs = _HAN.findall(text)
    mentions = {fold(name) for name in (*message.mentions, *mentioned_names(message.text))}
    addressees = mentions.union(_LATIN_NAME.findall(text))
    names = {fold(message.sender), fold(message.speaker)}
    nicknames = _nicknames(fold(message.speaker))
    bigrams = {run[i : i + 2] for run in runs for i in range(len(run) - 1)}
    alike: dict[str, Set[str]] = {
        "sender": {message.sender},
        "addressee": addressees,
        "character": set("".join(runs)),
        "bigram": bigrams,
        "code": set(_CODE.findall(text) if runs else ()),
        "word": set(turn.words[:_LONGEST]),
        "equipment": _EQUIPMENT.intersection(turn.words),
        "station": set(_STATION.findall(text)),
        "supplier": set(turn.named),
    }
    asks, offers = dict(alike), dict(alike)
    asks["nickname"], offers["nickname"] = bigrams, nicknames
    asks["called"], offers["called"] = nicknames, bigrams
    asks["name"], offers["name"] = addressees, names
    asks["addressed"], offers["addressed"] = names, addressees
    subject, reply, prompt = encoder.head("link", turn.vector).reshape(3, LINK_WIDTH)
    traits = [
        encoder.head("opens", turn.vector)[0] / 4,
        log1p(len(turn.words)) / 3,
        bool(_QUESTION.search(text)),
        bool(_ACKNOWLEDGEMENT.match(text)),
        text.startswith(("[图片", "[语音", "[视频", "[文件", "!")),
        bool(mentions),
        bool(turn.named),
        turn.reports_defect,
        *softmax(encoder.head("implied", turn.vector)[: len(STANCES)])[1:],
    ]
    return Cues(
        seconds=message.time.timestamp(),
        sender=message.sender,
        asks=_hashes(asks),
        kinds=np.repeat(np.arange(len(KINDS), dtype=np.int8), [len(asks[kind]) for kind in KINDS]),
        offers=_hashes(offers),
        subject=unit(subject),
        prompt=prompt.copy(),
        reply=reply / LINK_WIDTH**0.5,
        meaning=unit(turn.vector),
        traits=np.array(traits, np.float32),
        has_things=np.array([bool(alike[kind]) for kind in THINGS]),
    )


def _hashes(things: dict[str, Set[str]]) -> np.ndarray:
    return np.array([hash((kind, thing)) for kind in KINDS for thing in sorted(things[kind])])


def _nicknames(speaker: str) -> frozenset[str]:
    if not _HAN.fullmatch(speaker) or not 2 <= len(speaker) <= 4:
        return frozenset()
    surname = speaker[1] if speaker[0] in "老小大阿" else speaker[0]
    titled = {(part + title)[:2] for part in (surname, speaker[-1]) for title in _TITLES}
    return frozenset({*titled, "老" + surname, "小" + surname, speaker[-2:]})
