"""A utility's own fault cases, from a spreadsheet."""

import hashlib
import re
from datetime import tzinfo
from pathlib import Path

from pydantic import ValidationError

from bot.files.tables import Row, distinct_records, read_table
from engine.errors import explain
from engine.faults.classes import class_named, classes_in
from engine.faults.knowledge import MAX_TITLE, Case
from engine.text.clean import shortened
from engine.text.privacy import mask_personal_numbers

COLUMNS = {
    "title": ("故障名称", "标题", "故障", "名称", "案例名称", "故障类型", "缺陷名称",
              "问题", "fault"),
    "equipment": ("设备", "设备类型", "设备类别", "设备名称", "装置", "device"),
    "names": ("别名", "俗称", "其他叫法", "关键词", "aliases"),
    "symptoms": ("现象", "故障现象", "症状", "故障描述", "缺陷描述", "描述", "symptom"),
    "causes": ("原因", "故障原因", "可能原因", "常见原因", "原因分析", "cause"),
    "steps": ("处理步骤", "处理方法", "处理", "处理措施", "处理办法", "处理过程", "处置方法",
              "解决方法", "解决办法", "解决方案", "排查步骤", "步骤", "措施",
              "handling", "solution"),
    "warning": ("安全提示", "注意事项", "安全注意事项", "安全措施", "警告", "危险点"),
    "source": ("来源", "出处", "依据"),
    "version": ("版本", "版次"),
    "reviewer": ("审核人", "审核", "审核状态", "已审核", "reviewed"),
    "model": ("型号", "设备型号"),
    "maker": ("厂家", "生产厂家", "供应商", "制造商", "supplier"),
    "station": ("站所", "变电站", "厂站", "站名", "地点"),
    "time": ("时间", "发生时间", "日期", "发生日期", "故障时间", "date"),
    "group": ("群", "可见群"),
}  # fmt: skip
MAX_CASES = 20_000
DEFAULT_WARNING = "按现场规程和工作票作业，涉及操作的须经调度同意。"
DEFAULT_SOURCE = "本单位案例"

# An item's own number: 1. 2、 (3) ④, but not the 1. of 1.5kV.
_BETWEEN_ITEMS = re.compile(
    r"[|｜;；\n①-⑳]|(?:^|(?<=[\s。;；|]))[(（]?\d{1,2}(?:[、)）]|[.．](?!\d))", re.MULTILINE
)
_NOT_REVIEWED = re.compile(r"|[-—/无否]|[未待不].*|no?|false|0", re.IGNORECASE)


def read_cases(path: Path, zone: tzinfo) -> list[Case]:
    rows = read_table(path, COLUMNS, required=["steps"])
    cases = ((row, (case := _case(row, zone)).id, case) for row in rows)
    return distinct_records(cases, MAX_CASES, _clash)


def _clash(case: Case, line: int) -> str:
    return (
        f"line {line} has the same fault, model, station and time. "
        "Join the rows, or tell them apart."
    )


def _case(row: Row, zone: tzinfo) -> Case:
    symptoms, time = _items(row["symptoms"]), row.time("time", zone)
    if not (name := _line(row["title"]) or "，".join(symptoms)):
        raise row.error("it needs a 故障名称 or a 现象.")
    if not (steps := _items(row["steps"])):
        raise row.error(f"{row.headings['steps']} is empty.")
    equipment = _line(row["equipment"])
    if equipment not in name and class_named(equipment) not in classes_in(name):
        name = equipment + name
    is_long = len(name) > MAX_TITLE
    identity = "\n".join([name, row["model"], row["station"], row["group"], str(time)])
    try:
        return Case(
            id=f"case-{hashlib.sha256(identity.encode()).hexdigest()[:16]}",
            title=shortened(name, MAX_TITLE),
            equipment=equipment or "".join(classes_in(name)[:1]),
            names=(name,) * is_long + _items(re.sub("[、,，]", "|", row["names"])),
            symptoms=symptoms,
            causes=_items(row["causes"]),
            warning=_line(row["warning"]) or DEFAULT_WARNING,
            steps=steps,
            source=_line(row["source"]) or DEFAULT_SOURCE,
            version=_line(row["version"]),
            reviewed=not _NOT_REVIEWED.fullmatch(row["reviewer"]),
            model=_line(row["model"]),
            maker=_line(row["maker"]),
            station=_line(row["station"]),
            time=time,
            group=row["group"],
        )
    except ValidationError as error:
        raise row.error(explain(error)) from None


def _line(cell: str) -> str:
    return " ".join(mask_personal_numbers(cell).split())


def _items(cell: str) -> tuple[str, ...]:
    items = (_line(item).strip("。，, ") for item in _BETWEEN_ITEMS.split(cell))
    return tuple(filter(None, items))
