"""A utility's equipment register, from a spreadsheet."""

import re
from pathlib import Path

from bot.files.tables import Row, distinct_records, read_table
from engine.faults.knowledge import Equipment
from engine.faults.register import identity_of

COLUMNS = {
    "station": ("站所", "变电站", "厂站", "站名", "站点", "所属站所", "所属变电站",
                "变电站名称", "台区"),
    "name": ("设备名称", "设备", "名称", "equipment", "device"),
    "kind": ("设备类型", "设备类别", "类型", "类别", "type"),
    "number": ("调度编号", "运行编号", "设备编号", "编号"),
    "bay": ("间隔", "所属间隔", "间隔名称", "间隔单元"),
    "voltage": ("电压等级", "电压"),
    "model": ("型号", "设备型号"),
    "maker": ("厂家", "生产厂家", "供应商", "制造商", "supplier"),
    "upstream": ("上游", "上游设备", "上级设备", "上级", "电源侧"),
    "downstream": ("下游", "下游设备", "下级设备", "下级", "负荷侧"),
    "holder": ("负责人", "责任人", "设备主人", "owner"),
    "department": ("班组", "部门", "责任班组", "运维班组", "负责班组", "责任部门", "team"),
    "contact": ("联系方式", "电话", "联系电话", "phone"),
}  # fmt: skip
MAX_ROWS = 200_000
MAX_NAME_LENGTH = 100

_LINKS = ("upstream", "downstream")
_BETWEEN_NAMES = re.compile(r"[|｜、,，;；\n]")
_NOTHING = {"无", "-", "--", "—", "/"}


def read_equipment(path: Path) -> list[Equipment]:
    rows = read_table(path, COLUMNS, required=["station"])
    devices = ((row, identity_of(device := _equipment(row)), device) for row in rows)
    return distinct_records(devices, MAX_ROWS, _clash)


def _clash(device: Equipment, line: int) -> str:
    return f"{device.title} is on line {line} too, with other values. Keep one row for each device."


def _equipment(row: Row) -> Equipment:
    names = {key: _name(row, key, row[key]) for key in COLUMNS if key not in _LINKS}
    if not names["station"]:
        raise row.error(f"{row.headings['station']} is empty.")
    upstream, downstream = (
        tuple(filter(None, (_name(row, key, each) for each in _BETWEEN_NAMES.split(row[key]))))
        for key in _LINKS
    )
    return Equipment(**names, upstream=upstream, downstream=downstream)


def _name(row: Row, key: str, cell: str) -> str:
    if len(name := " ".join(cell.split())) > MAX_NAME_LENGTH:
        raise row.error(f"{row.headings[key]} is longer than {MAX_NAME_LENGTH} characters.")
    return "" if name in _NOTHING else name
