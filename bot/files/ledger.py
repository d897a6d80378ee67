"""Defect ledgers as State Grid's and Southern Grid's systems export them."""

import re
from collections.abc import Iterator, Mapping
from datetime import datetime, time, tzinfo
from pathlib import Path
from typing import TypeVar

from actions.defects.export import OWN_NUMBER, SUGGESTED
from actions.defects.ledger import LedgerRow
from bot.files.tables import Row, read_table
from db.defects import Status
from engine.defects.grades import GRADE_NAMES, Grade
from engine.errors import InputError
from engine.message import MAX_TEXT_LENGTH
from engine.text.clean import fold

T = TypeVar("T")
COLUMNS = {
    key: names.split()
    for key, names in {
        "text": "缺陷内容 缺陷描述 缺陷详细描述 缺陷现象 缺陷表象 缺陷情况 故障描述 "
        "故障现象 问题描述 内容 描述",
        "grade": "缺陷性质 缺陷等级 缺陷级别 缺陷定级 严重等级 严重程度 紧急程度 缺陷分类 "
        "缺陷类别 等级 性质 级别 level",
        "status": "缺陷状态 消缺状态 处理状态 流程状态 当前状态 是否消缺 是否已消缺 消缺情况 状态",
        "id": "缺陷编号 缺陷单号 缺陷单编号 缺陷记录编号 缺陷编码 编号",
        "station": "变电站 变电站名称 电站/线路 变电站/线路 站线名称 所属电站 所属变电站 "
        "厂站 厂站名称 站名 站点 地点 线路名称 台区名称 台区",
        "equipment": "设备名称 缺陷设备 缺陷主设备 缺陷设备名称 主设备 装置名称 设备 "
        "设备类型 设备类别",
        "voltage": "电压等级 设备电压等级",
        "model": "设备型号 装置型号 规格型号 型号",
        "maker": "生产厂家 设备厂家 制造厂家 生产厂商 制造商 供应商 厂家",
        "reporter": "发现人 发现人员 上报人 填报人 登记人",
        "remedy": "处理情况 处理详情 消缺措施 处理措施 处理情况描述 消缺内容 处理方法 处理结果",
        "found_at": "发现时间 发现日期 缺陷发现时间 缺陷发现日期 上报时间 填报时间 登记时间 "
        "登记日期 日期",
        "due_at": "消缺期限 处理期限 应消缺时间 要求消缺时间 消缺时限",
        "closed_at": "消缺时间 消缺日期 实际消缺时间 消除时间 消除日期 处理时间 处理日期",
        "own_number": OWN_NUMBER,
        "grade_source": "定级方式",
    }.items()
}  # fmt: skip
_GRADES = {
    **{f"{name}(?:缺陷)?": grade for name, grade in GRADE_NAMES.items()},
    "(?:i|1|一)[类级](?:缺陷)?": Grade.CRITICAL,
    "(?:ii|2|二)[类级](?:缺陷)?": Grade.SERIOUS,
    "(?:iii|3|三)[类级](?:缺陷)?|其[他它](?:缺陷)?|轻微": Grade.GENERAL,
    "[待未]定级": Grade.UNDECIDED,
}
_STATUSES = {
    "误报|已?(?:作废|取消|撤销)|非缺陷": Status.DISMISSED,
    "是|已?(?:消缺|消除|完成|归档|闭环|关闭|结束|终结|办结)|已(?:消|处理|验收|解决|修复)|"
    "(?:已消缺,?)?待(?:验收|归档)|(?:消缺|处理|验收|流程)(?:完[成毕]|合格|通过|结束)|"
    "消缺验收": Status.CLEARED,
    "否|[未待].+|.+中|已(?:登记|上报|审核|派工|安排|受理|接单|延期|超期)|新建|遗留|挂起|延期|"
    ".*(?:登记|审核|安排)": Status.OPEN,
}
_BLANK = re.compile(r"[-—/\\]*|无|暂无|n/?a|null|none", re.IGNORECASE)


def read_ledger(path: Path, zone: tzinfo) -> Iterator[LedgerRow | InputError]:
    """Each row, or why it cannot be used."""
    for row in read_table(path, COLUMNS, required=["text"]):
        try:
            if _cell(row, "text"):
                yield _read_row(row, zone)
            elif _cell(row, "grade") in GRADE_NAMES:  # else a total, or who signed the sheet
                yield row.error(f"{row.headings['text']} is empty")
        except InputError as error:
            yield error


def _read_row(row: Row, zone: tzinfo) -> LedgerRow:
    if len(row["text"]) > MAX_TEXT_LENGTH:
        raise row.error(f"{row.headings['text']} is longer than {MAX_TEXT_LENGTH:,} characters")
    closed_at, due_at = _time(row, "closed_at", zone), _time(row, "due_at", zone)
    if due_at and due_at.time() == time.min:
        due_at = due_at.replace(hour=23, minute=59)  # a date allows the whole day
    status = _choice(row, "status", _STATUSES, "未消缺, 已消缺 or 误报")
    own_number = re.fullmatch(r"D(\d{1,9})", row["own_number"])
    return LedgerRow(
        text=_cell(row, "text") or "",
        grade=_choice(row, "grade", _GRADES, "一般, 严重 (重大) or 危急 (紧急)") or Grade.UNDECIDED,
        status=status or (Status.CLEARED if closed_at else Status.OPEN),
        id=_cell(row, "id"),
        station=_cell(row, "station"),
        equipment=_cell(row, "equipment"),
        voltage=_cell(row, "voltage"),
        model=_cell(row, "model"),
        maker=_cell(row, "maker"),
        reporter=_cell(row, "reporter"),
        remedy=_cell(row, "remedy"),
        found_at=_time(row, "found_at", zone),
        due_at=due_at,
        closed_at=closed_at,
        own_number=int(own_number[1]) if own_number else None,
        is_suggestion=row["grade_source"] == SUGGESTED,
    )


def _cell(row: Row, key: str) -> str | None:
    return None if _BLANK.fullmatch(row[key]) else row[key]


def _time(row: Row, key: str, zone: tzinfo) -> datetime | None:
    found = row.time(key, zone) if _cell(row, key) else None
    if found and not 1980 <= found.year <= 2200:
        raise row.error(f"{row.headings[key]} must lie between 1980 and 2200")
    return found


def _choice(row: Row, key: str, meanings: Mapping[str, T], expected: str) -> T | None:
    if not (written := _cell(row, key)):
        return None
    plain = re.sub(r"\s|\(.*\)", "", fold(written))
    for pattern, meaning in meanings.items():
        if re.fullmatch(pattern, plain):
            return meaning
    raise row.error(f"{row.headings[key]} is {written[:20]!r}; write {expected}")
