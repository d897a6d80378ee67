"""How answers read on a phone: at most six lines, the warning first."""

from collections.abc import Iterable, Sequence
from datetime import datetime, tzinfo
from itertools import pairwise

import networkx as nx

from db.defects import UNDATED
from engine.faults.graph import SAME_FAULT, Entity, Node
from engine.faults.knowledge import EDITION, Case, Equipment, Fault, Record
from engine.faults.question import Kind
from engine.text.clean import shortened

UNKNOWN = "没有收录这个问题。可以换个说法，写明设备和现象，如“集中器不上线”。"
NAME_THE_FAULT = "是什么设备、什么现象？请写明，如“集中器不上线”。"
UNKNOWN_CODE = "没有收录这个代码，不能拿相近的代码推测。请查该设备的说明书或问厂家。"
LACKS_MODEL = "没有收录该型号，以下是通用做法，以其说明书为准。"
NOTHING_TO_FOLLOW = "没有可以继续的问题。请写明设备和现象，如“集中器不上线”。"
NOTHING_TO_CHOOSE = "现在没有可选的编号。请写明设备和现象，如“集中器不上线”。"
NO_SUPPLIER_HISTORY = "本群不提供供应商评价，请到后台查看。"
NOT_IN_REGISTER = "设备台账里没有查到。请写明站名和设备名，或请管理员导入台账。"
REGISTER = "设备台账"
LEDGER = "缺陷记录"

_NUMBERS = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳㉑㉒㉓㉔㉕㉖㉗㉘㉙㉚㉛㉜㉝㉞㉟㊱㊲㊳㊴㊵㊶㊷㊸㊹㊺㊻㊼㊽㊾㊿"
_STEPS_A_PAGE = 3
_PAGE = 120
"""Characters of steps, beyond which a page holds fewer of them. No step is ever cut short."""
_LISTED = 6
_REASONS = {
    ("可能引起", True): "常由此引起",
    ("可能引起", False): "可能是起因",
    **{("易混淆", forward): "容易混淆" for forward in (True, False)},
    **{("一并检查", forward): "宜一并检查" for forward in (True, False)},
}
_SHARED = {
    Entity.SYMPTOM: "现象相同",
    Entity.CAUSE: "原因相同",
    Entity.CLASS: "同类设备",
    Entity.RULE: "安全风险相同",
    Entity.STATION: "同一站所",
}


def source_of(fault: Fault) -> str:
    if isinstance(fault, Case):
        return f"{fault.source}（{fault.version}，{'已审核' if fault.reviewed else '未注明审核'}）"
    return f"{fault.source}（内置示例{EDITION}，未审核）"


def fault_lines(fault: Fault, kind: Kind, effects: Sequence[Fault]) -> tuple[list[str], int]:
    """A first answer, and how many of the steps it has given."""
    if kind == Kind.IMPACT and effects:
        lines = [f"{_heading(fault)}可能引起：{_some(each.title for each in effects)}。"]
    elif kind == Kind.SYMPTOMS and fault.symptoms:
        lines = [f"{_heading(fault)}现象：{_some(fault.symptoms, '；')}。"]
    elif kind == Kind.CAUSE and fault.causes:
        lines = [f"{_heading(fault)}常见原因：{_some(fault.causes, '；')}。"]
    else:
        causes = f"常见原因：{'；'.join(fault.causes[:2])}。" if fault.causes else ""
        return step_lines(fault, 0, causes)
    return _framed(fault, [*lines, "回“继续”看处理步骤。"]), 0


def step_lines(fault: Fault, start: int, opening: str = "") -> tuple[list[str], int]:
    """A page of steps, and where the next begins."""
    page = list(fault.steps[start : start + _STEPS_A_PAGE])
    while len(page) > 1 and sum(map(len, page)) > _PAGE:
        page.pop()
    end = start + len(page)
    steps = _numbered(page, start) + ("。回“继续”看下一步。" if end < len(fault.steps) else "。")
    return _framed(fault, [_heading(fault) + opening, steps]), end


def no_more_steps(fault: Fault) -> str:
    return f"{_heading(fault)}收录的步骤已讲完。仍未解决的，请汇报班长，联系专业班组或厂家。"


def whom_to_call(fault: Fault) -> list[str]:
    return _framed(fault, ["设备台账里没有查到负责人。", f"{_heading(fault)}{fault.steps[-1]}。"])


def related_line(related: Iterable[tuple[str, str]]) -> str:
    return f"相关：{_numbered(f'{title}（{why}）' for title, why in related)}。回数字查看。"


def ask_which(faults: Sequence[Fault]) -> str:
    options = (f"{_NUMBERS[i]}{fault.title}" for i, fault in enumerate(faults))
    return "\n".join([f"⚠{faults[0].warning}", "你问的是哪一个？回数字查看。", *options])


def choose_within(count: int) -> str:
    return "请回1。" if count == 1 else f"请回1到{count}之间的数字。"


def reason(graph: nx.DiGraph, path: Sequence[Node] | None) -> str:
    """Names no entity on the path, since the asker may not be allowed to see it."""
    if path is None:
        return "常被一起查询"
    edges = [
        (graph[a][b]["relation"], True)
        if graph.has_edge(a, b)
        else (graph[b][a]["relation"], False)
        for a, b in pairwise(path)
    ]
    if len(telling := [edge for edge in edges if edge[0] != SAME_FAULT]) == 1:
        return _REASONS[telling[0]]
    return _SHARED.get(path[1].entity, "间接相关")


def history(
    station: str, fault: Fault | None, records: Sequence[Record], in_group: bool, zone: tzinfo
) -> list[str]:
    subject = (f"【{fault.title}】" if fault else "") + ("本群" if in_group else "")
    subject += f"关于{station}的" if station else ""
    if not records:
        return [f"{subject}已消缺记录里没有查到，不代表没有发生过。"]
    lines = (
        " ".join(
            filter(
                None, [_day(r.time, zone), r.label, r.station + shortened(r.text, 30), r.supplier]
            )
        )
        for r in records
    )
    return [f"{subject}最近记录：", *lines, f"来源：{LEDGER}"]


def impact(device: Equipment, affected: Sequence[Equipment]) -> list[str]:
    names = (each.name if each.station == device.station else each.title for each in affected)
    return [
        "⚠台账不反映当前运行方式，实际影响以调度为准。",
        f"【{device.title}】下游有：{_some(names)}。",
        f"来源：{REGISTER}",
    ]


def keepers(title: str, rows: Iterable[Equipment], with_contact: bool) -> list[str]:
    people = dict.fromkeys(
        " ".join(filter(None, [row.department, row.holder, row.contact if with_contact else ""]))
        for row in rows
    )
    return [f"【{title}】负责人：{_some(people)}。", f"来源：{REGISTER}"]


def which_device(devices: Iterable[Equipment]) -> str:
    return f"台账里有{_some(device.title for device in devices)}。请写明是哪一台，再问一次。"


def _heading(fault: Fault) -> str:
    model = fault.model if isinstance(fault, Case) else ""
    return f"【{fault.title}】" + ("" if model in fault.title else f"适用{model}。")


def _framed(fault: Fault, lines: list[str]) -> list[str]:
    return [f"⚠{fault.warning}", *lines, f"来源：{source_of(fault)}"]


def _numbered(items: Iterable[str], start: int = 0) -> str:
    return " ".join(f"{_NUMBERS[number]}{item}" for number, item in enumerate(items, start))


def _some(items: Iterable[str], separator: str = "、") -> str:
    every = list(items)
    return separator.join(every[:_LISTED]) + (f"等{len(every)}项" if every[_LISTED:] else "")


def _day(time: datetime, zone: tzinfo) -> str:
    return "" if time == UNDATED else f"{time.astimezone(zone):%Y-%m-%d}"
