"""A message set against the open topics, as numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from math import log1p
from statistics import median

import numpy as np

from engine.maths import unit
from engine.topics.cues import KINDS, TIES, WORDING, Cues

MAX_TOPICS = 14
TURNS_A_TOPIC = 7
_BUCKETS = 4096
_BY_KIND = np.eye(len(KINDS), dtype=np.float32)


@dataclass(frozen=True, slots=True)
class Choice:
    """The open topics among which a message must choose."""

    threads: list[str]
    """The one last spoken on comes first."""
    sizes: np.ndarray
    """How many rows of `turns` each topic has."""
    turns: np.ndarray
    """A row for the message against each of a topic's latest turns, newest first."""
    topics: np.ndarray
    """A row for the message against each whole topic."""
    message: np.ndarray


def choice_of(message: Cues, earlier: Sequence[Cues], threads: Sequence[str]) -> Choice:
    """`earlier` is not empty, runs from oldest to newest, and has its topics in `threads`."""
    turns = earlier[::-1]
    offered = _offered(message, turns)
    ties = _ties(message, offered)
    rarity = np.log((len(turns) + 20) / (offered.sum(axis=0) + 1)) ** 2 / 10
    gaps = np.maximum(message.seconds - np.array([turn.seconds for turn in turns]), 0)
    subjects = np.array([turn.subject for turn in turns])
    answers = np.array([turn.prompt for turn in turns]) @ message.reply
    answers = (answers - answers[:20].mean()) / 3

    members = _open_topics(threads, ties)
    shown = [[*each[: TURNS_A_TOPIC - 1], each[-1]][: len(each)] for each in members.values()]
    rows = np.array([turn for each in shown for turn in each])
    chosen = [turns[row] for row in rows]
    against_turns = [
        _nearness(gaps)[rows],
        ties[rows],
        _overlap(message, chosen, offered[rows], rarity),
        subjects[rows] @ message.subject,
        answers[rows],
        answers[rows] - np.log1p(rows) / 3,
        np.array([turn.meaning for turn in chosen]) @ message.meaning,
        np.array([turn.traits for turn in chosen]),
        [(1 / (n + 1), turn == each[-1]) for each in shown for n, turn in enumerate(each)],
    ]

    holds = np.zeros((len(members), len(turns)), np.float32)
    for rank, each in enumerate(members.values()):
        holds[rank, each] = 1
    sizes, words = holds.sum(axis=1), message.kinds == KINDS.index("word")
    against_topics = [
        1 / np.arange(1, len(members) + 1),
        np.log(sizes) / 2,
        np.log([len({turns[turn].sender for turn in each}) for each in members.values()]),
        holds[:, :10].sum(axis=1) / 5,
        holds @ ties[:, 0] / sizes,
        holds @ ties[:, : len(TIES)] > 0,
        holds @ np.array([turn.has_things for turn in turns]) > 0,
        unit(holds @ subjects) @ message.subject,
        np.log1p((holds @ offered[:, words] > 0) @ rarity[words]) / 2,
        np.log1p([abs(gaps[each[-1]] - gaps[each[0]]) for each in shown]) / 8,
    ]

    spoke = np.flatnonzero(ties[:, 0])
    overall: list[float] = [
        log1p(gaps[0]) / 5,
        log1p(gaps[spoke[0]]) / 5 if len(spoke) else 2.5,
        len(spoke) == 0,
        ties[:, TIES.index("name")].max(),
        ties[:, TIES.index("addressed")].max(),
        len(set(threads[-10:])) / 5,
        min(len(earlier), 10) / 10,
    ]
    return Choice(
        list(members),
        np.array([len(each) for each in shown]),
        np.column_stack(against_turns).astype(np.float32),
        np.column_stack(against_topics).astype(np.float32),
        np.append(message.traits, overall).astype(np.float32),
    )


def _offered(message: Cues, turns: Sequence[Cues]) -> np.ndarray:
    """Whether each turn (row) offers each thing that the message asks for (column)."""
    offers = np.concatenate([turn.offers for turn in turns])
    owners = np.repeat(np.arange(len(turns)), [len(turn.offers) for turn in turns])
    # Nearly all offers are ruled out by their last bits, which is far cheaper than searching.
    possible = np.zeros(_BUCKETS, bool)
    possible[message.asks & (_BUCKETS - 1)] = True
    near = np.flatnonzero(possible[offers & (_BUCKETS - 1)])
    which, asked = np.nonzero(offers[near, None] == message.asks)
    table = np.zeros((len(turns), len(message.asks)), np.float32)
    table[owners[near[which]], asked] = 1
    return table


def _ties(message: Cues, offered: np.ndarray) -> np.ndarray:
    """Who spoke and who was addressed; then the same, for only the latest turn that each fits."""
    counted = np.ones(len(message.kinds), bool)
    # A Latin word is an addressee only if someone of that name has spoken.
    names = offered[:, message.kinds == KINDS.index("name")]
    counted[message.kinds == KINDS.index("addressee")] = names.any(axis=0)
    ties = (offered * counted) @ _BY_KIND[message.kinds, : len(TIES)] > 0
    return np.column_stack([ties, ties & (ties.cumsum(axis=0) == 1)]).astype(np.float32)


def _open_topics(threads: Sequence[str], ties: np.ndarray) -> dict[str, list[int]]:
    """Each with how far back its turns lie. Those tied to the sender stay open for longer."""
    members: dict[str, list[int]] = {}
    for distance, thread in enumerate(reversed(threads)):
        members.setdefault(thread, []).append(distance)
    tied = set(compress(reversed(threads), ties[:, :5].sum(axis=1)))
    kept = sorted(members, key=lambda t: members[t][0] - 30 * (t in tied))[:MAX_TOPICS]
    return {thread: turns for thread, turns in members.items() if thread in kept}


def _overlap(
    message: Cues, turns: Sequence[Cues], offered: np.ndarray, rarity: np.ndarray
) -> np.ndarray:
    """Shared wording, weighted by rarity within the window; then same or different things."""
    kinds = _BY_KIND[message.kinds, len(TIES) :]
    wording, things = np.split((offered * rarity) @ kinds, [len(WORDING)], axis=1)
    both_have = np.array([turn.has_things for turn in turns]) & message.has_things
    shares = wording / (kinds.sum(axis=0)[: len(WORDING)] + 1)
    return np.hstack([np.log1p(wording), shares, things > 0, both_have & (things == 0)])


def _nearness(gaps: np.ndarray) -> np.ndarray:
    distances = np.arange(len(gaps))
    pace = median(np.abs(np.diff(gaps[:15])).tolist()) if len(gaps) > 1 else 60.0
    return np.column_stack(
        [
            np.log1p(distances) / 2,
            1 / (distances + 1),
            np.log1p(gaps) / 5,
            np.log1p(gaps / (pace + 10)) / 3,
            np.log1p(np.maximum(gaps - gaps[0], 0)) / 5,
            np.exp(-gaps / 60),
            np.exp(-gaps / 900),
        ]
    )
