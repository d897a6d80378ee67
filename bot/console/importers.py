"""Each kind of upload: how it is imported, and how the outcome is worded."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from actions.defects.ledger import LedgerRow, Outcome, import_ledger
from actions.faults.importing import import_cases, import_equipment
from actions.site import Site
from actions.suppliers import import_suppliers
from bot.chat_import import ChatImport
from bot.console.uploads import Importer, Job
from bot.files.equipment import read_equipment
from bot.files.faults import read_cases
from bot.files.ledger import read_ledger
from bot.files.suppliers import read_suppliers
from engine.errors import InputError

_NOTHING_READ = "文件里没有能读取的记录，未做任何改动。"


@dataclass(frozen=True, slots=True)
class Kind:
    title: str
    expects: str
    importer: Importer


def _chat(site: Site, path: Path, job: Job) -> Iterator[str]:
    yield "正在读取文件…"
    chat = ChatImport(
        site,
        path,
        job.group,
        lambda problem: job.note_problem(f"第{problem.line}行：{problem.cause}"),
    )
    if chat.is_empty:
        raise InputError(_NOTHING_READ)
    found = chat.found
    job.total = found.groups.total()
    stored = ""
    for progress in chat.steps():
        job.done = progress.stored + progress.repeated
        stored = (
            f"新增{progress.stored:,}条消息，已有{progress.repeated:,}条；"
            f"发现{progress.opinions:,}条供应商意见、{progress.defects:,}项缺陷。"
        )
        yield stored
    notes = {
        f"文件未写群名，已归入“{chat.group}”。": found.guessed_group,
        f"应用了{len(found.recalls):,}条撤回。": found.recalls,
        f"跳过{found.skipped.total():,}条系统提示等非群聊消息。": found.skipped,
    }
    shown = "".join(note for note, applies in notes.items() if applies)
    yield stored + shown + _unreadable(found.unreadable)


def _suppliers(site: Site, path: Path, job: Job) -> Iterator[str]:
    if not (suppliers := read_suppliers(path)):
        raise InputError(_NOTHING_READ)
    yield f"读到{len(suppliers):,}家供应商，新增或更新{import_suppliers(site, suppliers):,}家。"


def _defects(site: Site, path: Path, job: Job) -> Iterator[str]:
    items = list(read_ledger(path, site.policy.time_zone))
    for item in items:
        if isinstance(item, InputError):
            job.note_problem(str(item))
    if not (rows := [item for item in items if isinstance(item, LedgerRow)]):
        raise InputError(_NOTHING_READ)
    counts = import_ledger(site, rows)
    yield (
        f"读到{len(rows):,}项缺陷，新增{counts[Outcome.NEW]:,}项，"
        f"更新{counts[Outcome.UPDATED]:,}项。{_unreadable(len(items) - len(rows))}"
    )


def _cases(site: Site, path: Path, job: Job) -> Iterator[str]:
    if not (cases := read_cases(path, site.policy.time_zone)):
        raise InputError(_NOTHING_READ)
    yield f"读到{len(cases):,}个案例，新增或更新{import_cases(site, cases):,}个。"


def _equipment(site: Site, path: Path, job: Job) -> Iterator[str]:
    if not (rows := read_equipment(path)):
        raise InputError(_NOTHING_READ)
    yield f"读到{len(rows):,}行设备，新增或更新{import_equipment(site, rows):,}行。"


def _unreadable(count: int) -> str:
    return f"{count:,}行无法读取，改正后可重新上传。" if count else ""


KINDS = {
    "suppliers": Kind("供应商名单", "须有“名称”，可有别名、人员、类别、在运数量。", _suppliers),
    "chat": Kind("聊天记录", "微信、企业微信、QQ的导出文件，JSONL或表格。", _chat),
    "defects": Kind("缺陷台账", "须有“缺陷内容”，可有缺陷性质、生产厂家、发现时间等。", _defects),
    "faults": Kind("故障案例", "须有“故障名称”和“处理步骤”，优先于内置条目。", _cases),
    "equipment": Kind("设备台账", "须有“站所”，可有设备名称、上游、下游、负责人等。", _equipment),
}
