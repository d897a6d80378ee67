"""Reading the model-written chat corpus, whose format training/README.md describes."""

import csv
import json
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from pathlib import Path

from engine.defects.grades import Grade
from engine.labelled import Label, Labelled
from engine.message import Message
from engine.text.clean import fold, own_words
from engine.text.suppliers import Mention, Supplier, SupplierDirectory
from engine.text.words import is_ordinary_word
from training.splits import part_of

ROOT = Path(__file__).parent
_ASPECTS = {"质": "质量", "服": "服务", "供": "供货", "价": "价格"}
_OPENERS = (
    "小问题，",
    "问题不大，",
    "不急，",
    "没啥大事 ",
    "出大事了！",
    "不好了，",
    "快来人！",
    "汇报：",
)
_STAND_INS = {letter: f"{{{letter}}}" for letter in "ABCX"}
_STAND_IN_DIRECTORY = SupplierDirectory(map(Supplier, _STAND_INS.values()))
_OPINION = re.compile(r"(?P<alias>.+?)(?:0|(?P<sign>[-+])(?P<aspect>[质服供价]))")


@dataclass(frozen=True)
class Chat:
    directory: SupplierDirectory
    items: list[Labelled]


def read_part(folder: Path) -> list[Chat]:
    return [read_group(path) for path in sorted(folder.glob("*.txt"))]


def read_group(path: Path) -> Chat:
    aliases: dict[str, list[str]] = {}
    owner: dict[str, str] = {}
    staff: dict[str, str] = {}
    items: list[Labelled] = []
    date = ""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        key, _, value = line.partition(": ")
        try:
            if key == "supplier":
                name, *aliases[name] = value.split("|")
                owner |= dict.fromkeys(value.split("|"), name)
            elif key == "staff":
                person, alias = value.split("|")
                staff[person] = owner[alias]
            elif key == "date":
                date = value
            elif line and key != "group":
                items.append(_read_line(f"{date}T{line}", path.stem, owner, items))
        except (KeyError, ValueError) as error:
            raise ValueError(f"{path.name}, line {number}: {error!r}") from error
    suppliers = [
        Supplier(name, tuple(known_as), tuple(p for p in staff if staff[p] == name))
        for name, known_as in aliases.items()
    ]
    return Chat(SupplierDirectory(suppliers), items)


def _read_line(line: str, group: str, owner: dict[str, str], before: list[Labelled]) -> Labelled:
    time, sender, thread, text, *tags = line.split("|", 4)
    fields = {"id": len(before), "group": group, "sender": sender, "time": time, "text": text}
    sentiment, aspects, defect = {}, {}, None
    for tag in "".join(tags).split():
        if tag.startswith(">"):
            quotable = {i.message.sender: i.message.id for i in before if i.label.thread == thread}
            fields["reply_to"] = quotable.get(tag[1:])
        elif tag.startswith("!"):
            defect = None if tag.startswith("!!") else Grade(tag[1:] or Grade.UNDECIDED)
        elif opinion := _OPINION.fullmatch(tag):
            supplier = owner[opinion["alias"]]
            sentiment[supplier] = int(f"{opinion['sign']}1") if opinion["sign"] else 0
            if opinion["aspect"]:
                aspects[supplier] = _ASPECTS[opinion["aspect"]]
        else:
            raise ValueError(f"unknown label {tag}")
    label = {"thread": thread, "sentiment": sentiment, "aspects": aspects, "defect": defect}
    return Labelled(Message.model_validate(fields), Label.model_validate(label))


def read_opinions(folder: Path) -> list[Chat]:
    """Single messages, in which X is a supplier that is implied."""
    files = sorted(folder.glob("*.txt"))
    lines = (line for file in files for line in file.read_text(encoding="utf-8").splitlines())
    return [_read_thread(line) for line in lines if line]


def read_threads(folder: Path) -> list[Chat]:
    """Conversations of one topic each, without speakers or times."""
    texts = (file.read_text(encoding="utf-8").strip() for file in sorted(folder.glob("*.txt")))
    return [_read_thread(thread) for text in texts for thread in text.split("\n\n")]


def _read_thread(text: str) -> Chat:
    items: list[Labelled] = []
    for line in text.splitlines():
        items.append(_read_line(f"2026-01-01T09:00|someone|1|{line}", "thread", _STAND_INS, items))
    return Chat(_STAND_IN_DIRECTORY, items)


def read_bracketed(line: str) -> tuple[str, Mention]:
    """The folded text of a line of `aliases/`, and the place of the word that was in brackets."""
    before, word, after = map(fold, re.split(r"[\[\]]", line, maxsplit=2))
    return before + word + after, Mention(word, len(before), len(before + word))


@cache
def ordinary_uses() -> list[tuple[str, Mention]]:
    """Messages with a word that firms take as a name, in which it names none."""
    files = sorted((ROOT / "aliases").glob("*.txt"))
    lines = (line for file in files for line in file.read_text(encoding="utf-8").splitlines())
    return [use for use in map(read_bracketed, lines) if is_ordinary_word(use[1].supplier)]


def without_opinion(text: str) -> Labelled:
    return _read_thread(text).items[0]


def interleaved(threads: Sequence[Chat], chance: random.Random) -> Chat:
    """The threads as one busy group would have them."""
    items = []
    for number, thread in enumerate(threads):
        time = thread.items[0].message.time + timedelta(minutes=chance.uniform(0, 3 * len(threads)))
        for item in thread.items:
            time += timedelta(seconds=chance.lognormvariate(3.8, 1))
            message = item.message.model_copy(update={"time": time})
            items.append(Labelled(message, item.label.model_copy(update={"thread": str(number)})))
    return Chat(_STAND_IN_DIRECTORY, sorted(items, key=lambda item: item.message.time))


def read_reviews(folder: Path) -> tuple[list[Chat], list[Chat]]:
    """DiaASQ's training threads: those for the encoder, and the tenth that serves as context."""
    with (folder / "suppliers.csv").open(encoding="utf-8-sig") as file:
        directory = SupplierDirectory(Supplier(row["名称"]) for row in csv.DictReader(file))
    threads: dict[str, list[Labelled]] = {}
    with (folder / "train.jsonl").open(encoding="utf-8") as file:
        for record in map(json.loads, file):
            item = Labelled(Message.model_validate(record), Label.model_validate(record["label"]))
            threads.setdefault(item.message.group, []).append(item)
    parts: tuple[list[Chat], list[Chat]] = [], []
    for group, items in threads.items():
        parts[part_of(group) == "test"].append(Chat(directory, items))
    return parts


def targets_of(chat: Chat) -> Iterator[dict[str | None, int | None]]:
    """Each message's stance on each supplier that it names and, under None, on an implied one.

    A message can imply a supplier only where its topic has one that it does not name.
    """
    in_topic: dict[str | None, set[str]] = {}
    for item in chat.items:
        about = item.label.sentiment or {}
        named = chat.directory.named_in(own_words(item.message.text))
        targets: dict[str | None, int | None] = {name: about.get(name) for name in named}
        earlier = in_topic.setdefault(item.label.thread, set())
        unnamed = [name for name in (*about, *earlier) if name not in named]
        if item.label.thread and (unnamed or (len(chat.items) == 1 and not named)):
            targets[None] = about.get(unnamed[0]) if unnamed else None
        earlier.update(about)
        yield targets


def read_pairs(folder: Path, pattern: str) -> list[tuple[str, str]]:
    """The `label<TAB>text` lines of the matching files."""
    files = sorted(folder.glob(pattern))
    lines = (line for file in files for line in file.read_text(encoding="utf-8").splitlines())
    return [(label, text) for label, _, text in (line.partition("\t") for line in lines) if text]


def in_any_tone(report: str, chance: random.Random) -> str:
    """Sometimes open a report in a random tone, which must not sway its grade."""
    return chance.choice(_OPENERS) + report if chance.random() < 0.25 else report
