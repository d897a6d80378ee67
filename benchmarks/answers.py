"""Quality and speed of fault answers, in a fresh home: python -m benchmarks.answers"""

import argparse
import json
import random
import time
from datetime import timedelta
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

from actions.faults.answering import ask
from actions.faults.importing import import_equipment
from actions.faults.library import open_library
from actions.site import Site
from benchmarks.measuring import DATA
from bot.settings import Settings
from bot.wiring import open_site
from db.faults import StoredLookup
from engine.faults.knowledge import Equipment, bundled_faults
from training.fault_search import DECLINE, questions
from training.splits import Part

STATIONS, BAYS, HISTORY = 1000, 20, 1000
KINDS = ("断路器", "隔离开关", "电流互感器", "保护装置")
USER = "technician"


def measure_quality(site: Site, part: Part) -> None:
    answers = [(label, ask(site, text)) for label, text in questions(part)]
    known = [(label, answer) for label, answer in answers if label != DECLINE]
    alien = [answer for label, answer in answers if label == DECLINE]
    offered = [[f.id for f in (a.fault, *a.alternatives) if f] for _, a in known]
    figures = {
        "right first": [[label] == ids[:1] for (label, _), ids in zip(known, offered, strict=True)],
        "right among those offered": [k[0] in ids for k, ids in zip(known, offered, strict=True)],
        "asked which": [len(ids) > 1 for ids in offered],
        "wrongly declined": [not ids for ids in offered],
        "unanswerable declined": [answer.title is None for answer in alien],
    }
    print(f"{part}: {len(known)} answerable and {len(alien)} unanswerable questions")
    for name, outcomes in figures.items():
        print(f"  {name}: {mean(outcomes):.3f}")


def measure_titles(site: Site) -> None:
    """A title is right if it has a word from each group that the question expects."""
    right, declined = [], []
    for item in map(json.loads, (DATA / "questions.jsonl").read_bytes().splitlines()):
        title = (ask(site, item["text"]).title or "").lower()
        if expected := item.get("expect"):
            right.append(all(any(word.lower() in title for word in words) for words in expected))
        else:
            declined.append(not title)
    print(f"questions.jsonl: {mean(right):.3f} right, {mean(declined):.3f} of the others declined")


def measure_speed(site: Site, user: str | None) -> None:
    texts = [text for label, text in questions("test") if label != DECLINE]
    ask(site, texts[0], user)
    spans = []
    for text in texts:
        start = time.perf_counter()
        ask(site, text, user)
        spans.append(1000 * (time.perf_counter() - start))
    with site.db.transaction() as session:
        entities = len(open_library(site, session).graph)
    print(
        f"{entities:,} entities, {'with' if user else 'no'} history: "
        f"median {median(spans):.1f} ms, 95th percentile {quantiles(spans, n=20)[-1]:.1f} ms"
    )


def enlarge(site: Site) -> None:
    """Add 100,000 entities. Each class of equipment is a hub, one hop from its faults."""
    chance = random.Random(0)
    rows = [
        Equipment(
            f"第{station}变",
            f"{bay}号{kind}",
            kind,
            bay=f"{bay}号间隔",
            maker=f"厂家{chance.randrange(12)}",
            upstream=(f"{bay - 1}号断路器",) if bay else (),
            holder=f"负责人{station % 50}",
        )
        for station in range(STATIONS)
        for bay in range(BAYS)
        for kind in KINDS
    ]
    import_equipment(site, rows)
    with site.db.transaction() as session:
        for age in range(HISTORY, 0, -1):
            fault, then = chance.choice(bundled_faults()), site.now() - timedelta(hours=age)
            session.add(StoredLookup(scope="", asker=USER, fault_id=fault.id, time=then))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["quality", "speed"])
    only = parser.parse_args().only
    with TemporaryDirectory() as home:
        site = open_site(Settings(home=Path(home), database_url=None))
        if only != "speed":
            measure_quality(site, "validation")
            measure_quality(site, "test")
            measure_titles(site)
        if only != "quality":
            measure_speed(site, None)
            measure_speed(site, USER)
            enlarge(site)
            measure_speed(site, USER)
        site.db.close()


if __name__ == "__main__":
    main()
