"""O&M chat of any length, for speed measurements."""

import json
import random
from collections.abc import Iterator
from datetime import timedelta
from itertools import count as counter
from itertools import islice
from pathlib import Path

from engine.message import Message
from training.corpus import ROOT, Chat, read_group


def corpus() -> list[Chat]:
    return [read_group(path) for path in sorted((ROOT / "chat").rglob("*.txt"))]


def messages(groups: int = 10) -> Iterator[Message]:
    """The corpus without end, dealt round `groups` groups. It repeats only after a whole pass."""
    chats = corpus()

    def of_group(number: int) -> Iterator[Message]:
        start = chats[0].items[0].message.time
        for lap in counter():
            items = chats[(number + lap * groups) % len(chats)].items
            shift = start - items[0].message.time
            for item in items:
                message = item.message
                yield message.model_copy(
                    update={
                        "id": f"{lap}-{message.id}",
                        "group": f"群{number}",
                        "time": message.time + shift,
                        "reply_to": message.reply_to and f"{lap}-{message.reply_to}",
                    }
                )
            start = items[-1].message.time + shift + timedelta(hours=12)

    streams, chance = [of_group(number) for number in range(groups)], random.Random(0)
    while True:
        yield next(chance.choice(streams))


def write_suppliers(folder: Path) -> Path:
    """The corpus reuses aliases. Each is given to one supplier, as a shared one names none."""
    known = {name: s for chat in corpus() for name, s in chat.directory.suppliers.items()}
    owner = {alias: name for name, supplier in known.items() for alias in supplier.aliases}
    rows = (
        f"{name},{'|'.join(alias for alias in supplier.aliases if owner[alias] == name)}\n"
        for name, supplier in known.items()
    )
    (path := folder / "suppliers.csv").write_text("名称,别名\n" + "".join(rows), encoding="utf-8")
    return path


def write_chat(folder: Path, count: int) -> tuple[Path, Path]:
    """A JSONL file of `count` messages, and its suppliers file."""
    with (path := folder / f"chat-{count}.jsonl").open("w", encoding="utf-8") as file:
        for message in islice(messages(), count):
            record = message.model_dump(mode="json", exclude_defaults=True)
            file.write(json.dumps(record, ensure_ascii=False) + "\n")
    return path, write_suppliers(folder)
