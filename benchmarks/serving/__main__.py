"""Print each speed figure of docs/speed.md for the running bot."""

import asyncio
import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from uuid import uuid4

import aiohttp
import click

from benchmarks.chat import messages, write_chat, write_suppliers
from benchmarks.measuring import GRIDMATE, run
from benchmarks.serving.servers import Gridmate, Server, UsualRasa
from engine.message import Message

GROUPS = 200
_QUESTIONS = cycle(["集中器不上线咋整", "主变油温高怎么处理", "err04啥意思", "GOOSE断链什么原因"])


def question(sender: str = "提问人") -> Message:
    text = f"@小电 {next(_QUESTIONS)}"
    return Message(id=uuid4().hex, group="问答", sender=sender, time=datetime.now(UTC), text=text)


async def reply_ms(server: Server, sender: str = "提问人") -> float:
    started = time.perf_counter()
    assert await server.send(question(sender))
    return 1000 * (time.perf_counter() - started)


async def throughput(server: Server, chat: Iterator[Message], count: int) -> float:
    """Messages fully handled each second, sent on 16 connections."""
    batch = islice(chat, count)

    async def send_all() -> None:
        for message in batch:
            await server.send(message, wait=False)

    started = time.perf_counter()
    await asyncio.gather(*(send_all() for _ in range(16)))
    # The inbox is worked in order, so the last being handled means that all are.
    while not await server.send(question("最后")):
        pass
    return count / (time.perf_counter() - started)


async def compare(server: Server, chat: Iterator[Message], count: int) -> None:
    def show(measure: str, figure: str) -> None:
        print(f"{server.name:11}{measure:42}{figure}", flush=True)

    await server.start(question())
    server.stop()
    show("start to first answer, warm", f"{await server.start(question()):.1f} s")
    for _ in range(20):
        await reply_ms(server, uuid4().hex)
    turns = [
        await reply_ms(server, "常客") for _ in range(510 if server.name == "Gridmate" else 310)
    ]
    for turn in (10, 300, 500):
        if near := turns[turn - 10 : turn + 10]:
            show(f"median reply around turn {turn}", f"{median(near):.0f} ms")
    show(f"{count} messages in {GROUPS} groups", f"{await throughput(server, chat, count):.0f}/s")
    show("memory", f"{server.megabytes():.0f} MB")


async def p95_while(server: Server, is_busy: Callable[[], bool]) -> float:
    times = []
    while is_busy():
        times.append(await reply_ms(server))
        await asyncio.sleep(0.2)
    return quantiles(times, n=20)[-1]


async def under_load(server: Gridmate, chat: Iterator[Message], folder: Path, total: int) -> None:
    async def overhear() -> None:
        async with asyncio.TaskGroup() as sends:
            for message in islice(chat, 50 * 20):
                sends.create_task(server.send(message, wait=False))
                await asyncio.sleep(1 / 50)

    hearing = asyncio.create_task(overhear())
    overheard = await p95_while(server, lambda: not hearing.done())
    print(f"p95 at 50 overheard messages/s: {overheard:.0f} ms")
    history, _ = write_chat(folder, 4000)
    history.write_text(history.read_text().replace('"group": "群', '"group": "旧群'))
    importing = asyncio.create_task(
        asyncio.to_thread(server.run, *GRIDMATE, "import", "chat", history)
    )
    print(f"p95 during an import: {await p95_while(server, lambda: not importing.done()):.0f} ms")
    await importing
    for step in range(1, 5):
        rate = await throughput(server, chat, total // 4)
        print(
            f"after {step * total // 4} more: {rate:.0f}/s, {server.megabytes():.0f} MB", flush=True
        )


def commands(home: Path) -> None:
    for command in (["--help"], ["ask", "集中器不上线"], ["grade", "控回断线"], ["report"]):
        seconds = median(run([*GRIDMATE, *command], home).seconds for _ in range(3))
        print(f"gridmate {command[0]}: {seconds:.2f} s")


async def measure(folder: Path, total: int, with_usual: bool) -> None:
    timeout = aiohttp.ClientTimeout(total=None)
    async with aiohttp.ClientSession(raise_for_status=True, timeout=timeout) as http:
        if with_usual:
            await (usual := UsualRasa(folder / "usual", http)).train()
            try:
                await compare(usual, messages(GROUPS), 500)
            finally:
                usual.stop()
        ours, chat = Gridmate(folder / "home", http), messages(GROUPS)
        ours.run(*GRIDMATE, "import", "suppliers", write_suppliers(folder))
        try:
            await compare(ours, chat, 5000)
            await under_load(ours, chat, folder, total)
        finally:
            ours.stop()
        commands(ours.folder)


@click.command()
@click.option("--messages", "total", default=100_000, help="Over which to watch the memory.")
@click.option("--usual/--no-usual", default=True, help="Also run the usual Rasa set-up.")
def main(total: int, usual: bool) -> None:
    with TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder), total, usual))


main()
