"""A message's way through the engine: topic, then supplier opinions, then defect report."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest
from typing import Literal

from engine.defects.watch import DefectWatch
from engine.encoder.runtime import Encoder
from engine.maths import Weights
from engine.message import Message
from engine.reading import read_turns
from engine.sentiment.learned import LearnedOpinions
from engine.sentiment.paper import PaperOpinions
from engine.sentiment.retraction import apply_retraction
from engine.text.suppliers import SupplierDirectory
from engine.text.words import Segmenter
from engine.topics.paper import PaperTopics
from engine.topics.ranker import TopicRanker
from engine.topics.window import WINDOW, quoted_thread
from engine.turn import Turn

Method = Literal["default", "paper"]


class Analyzer:
    """Remembers each group's last turns and nothing else, so a result depends only on the past."""

    def __init__(
        self,
        encoder: Encoder,
        directory: SupplierDirectory,
        segmenter: Segmenter,
        watch: DefectWatch,
        method: Method = "default",
        ranker_weights: Weights | None = None,
        opinion_weights: Weights | None = None,
    ) -> None:
        self._encoder, self._directory, self._segmenter = encoder, directory, segmenter
        self._by_paper = method == "paper"
        self._topics = (
            PaperTopics(encoder) if self._by_paper else TopicRanker(encoder, ranker_weights)
        )
        self._opinions = (
            PaperOpinions(segmenter)
            if self._by_paper
            else LearnedOpinions(encoder, segmenter, opinion_weights)
        )
        self._watch = watch
        self._windows: dict[str, list[Turn]] = defaultdict(list)

    def analyze(self, messages: Sequence[Message], threads: Sequence[str] = ()) -> list[Turn]:
        """Take messages of any groups, in order. Give `threads` to replay ones already placed."""
        turns = []
        read = read_turns(messages, self._encoder, self._directory, self._segmenter)
        for turn, thread in zip_longest(read, threads):
            turns.append(turn)
            earlier = self._windows[turn.message.group]
            turn.thread = thread or self._thread_of(turn, earlier)
            if not self._directory.employs_sender(turn.message):
                topic = [other for other in earlier if other.thread == turn.thread]
                turn.opinions = self._opinions.opinions(turn, topic)
                if not self._by_paper:
                    apply_retraction(turn, earlier)
            turn.sighting = self._watch.notice(turn, earlier)
            earlier.append(turn)
            del earlier[:-WINDOW]
        return turns

    def remembers(self, group: str) -> bool:
        return group in self._windows

    def forget(self, group: str) -> None:
        self._windows.pop(group, None)

    def _thread_of(self, turn: Turn, earlier: Sequence[Turn]) -> str:
        if not earlier:
            return turn.message.id
        placed = ((other.message.id, other.thread) for other in earlier)
        return (
            quoted_thread(turn.message, placed)
            or self._topics.continued_thread(turn, earlier)
            or turn.message.id
        )
