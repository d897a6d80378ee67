"""The supplier paper's attribution: words belong to the nearest supplier named above them."""

from collections.abc import Sequence

from engine.sentiment.lexicon import Unit, score_units
from engine.text.words import Segmenter
from engine.turn import Opinion, Turn


class PaperOpinions:
    def __init__(self, segmenter: Segmenter) -> None:
        self._segmenter = segmenter

    def opinions(self, turn: Turn, topic: Sequence[Turn]) -> list[Opinion]:
        above = next((t.mentions[-1].supplier for t in reversed(topic) if t.mentions), None)
        owners = self.units_by_supplier(turn, above)
        return [
            rule_opinion(supplier, units)
            for supplier, units in owners.items()
            if units or supplier in turn.named
        ]

    def units_by_supplier(self, turn: Turn, above: str | None) -> dict[str, list[Unit]]:
        """The first name in a message also owns what precedes it there."""
        mentions = turn.mentions
        first = mentions[0].supplier if mentions else above
        if first is None:
            return {}
        owners: dict[str, list[Unit]] = {first: []} | {m.supplier: [] for m in mentions}
        upcoming, owner = mentions[::-1], first
        for unit in score_units(turn.text, self._segmenter):
            while upcoming and upcoming[-1].start <= unit.start:
                owner = upcoming.pop().supplier
            owners[owner].append(unit)
        return owners


def rule_opinion(supplier: str, units: Sequence[Unit]) -> Opinion:
    score = round(sum(unit.score for unit in units), 3) or 0
    strongest_first = sorted(units, key=lambda unit: -abs(unit.score))
    aspect = next((unit.aspect for unit in strongest_first if unit.aspect), None)
    return Opinion(supplier, score, score, aspect, tuple(unit.words for unit in units))
