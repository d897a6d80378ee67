"""What the bot says about defects. It claims only what it has done."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from actions.site import Site
from db.defects import Defect, DefectChange
from engine.defects.commands import ASKS_TO_FILE
from engine.defects.grades import Grade
from engine.text.clean import fold, shortened

PHONE_DISPATCH = "请立即电话汇报调度和值班负责人。"
UNREACHED = "未能通知值班人，请电话联系。"
ASK_STATION = "是哪个站（线路、台区）？"
RECALLED = "原文已撤回"
NOT_FOUND = "本群没有这个缺陷编号。"
READ_ONLY = "这是其他群的缺陷，请在原群处理。"
NOT_ALLOWED = "只有上报人或值班人可以降级、消缺或撤销，缺陷未改动。"
SUPPLIERS_MAY_NOT = "厂家人员不能接单、降级或消缺，缺陷未改动。"
HOW_TO_REPORT = "请把站名、设备和现象写在一句话里，例如：东郊变1号主变本体渗油。"
NOT_A_REPORT = f"没有登记，这不像是现有的缺陷。{HOW_TO_REPORT}"
HOW_TO_UPDATE = "请带上缺陷编号，例如：D12 我来、D12 改严重、D12 已消缺、D12 误报、D12 撤销。"
ONE_AT_A_TIME = "请分开发：一条消息做一种操作，最多5个编号。缺陷未改动。"
UNCHANGED = "等级和状态未改动。"
NO_STATION_WANTED = "你在本群没有待补站名的缺陷。"
STATION_UNKNOWN = "站名先空着，知道后直接发给我。"
UNMUTED = "好，已恢复提醒。"

MUTED = "群内静音"
HISTORY, ROUTINE = "导入的历史消息", "一般缺陷只记录"
UNGRADED_ROUTINE = "待定，且不是保护或一次设备"

_LONGEST_TITLE = 40


def title(defect: Defect) -> str:
    """Where and what, in a line."""
    if not defect.text:
        place = f"{defect.station or ''}{defect.equipment or ''}"
        return f"{place}（{RECALLED}）"
    asked = ASKS_TO_FILE.match(defect.text)
    text = defect.text[asked.end() :] if asked else defect.text
    if len(text) > _LONGEST_TITLE and defect.symptom:
        text = defect.symptom
    unsaid = (
        name for name in (defect.station, defect.equipment) if fold(name or "") not in fold(text)
    )
    return brief(f"{''.join(filter(None, unsaid))} {text}")


def brief(text: str) -> str:
    return shortened(text, _LONGEST_TITLE)


def headline(defect: Defect) -> str:
    if defect.grade == Grade.UNDECIDED:
        grade = "待定级"
    elif defect.graded_by:
        grade = defect.grade
    elif defect.grade == Grade.CRITICAL:
        grade = "疑似危急（建议等级，待确认）"
    else:
        grade = f"{defect.grade}（建议等级，待确认）"
    return f"{defect.label} {grade}：{title(defect)}"


def basis(defect: Defect) -> str:
    return "依据：人工定级" if defect.graded_by else f"依据：{defect.basis}"


def next_step(site: Site, defect: Defect) -> str:
    call = f"@{site.policy.bot_name} {defect.label}"
    if defect.grade == Grade.UNDECIDED:
        return f"请定级：回复“{call} 改严重”（或危急、一般）。"
    deadline = f"期限{when(site, defect.due_at)}" if defect.due_at else "未设期限"
    if defect.taken_by:
        return f"{deadline}，已有人接单，尚未消缺。"
    return f"{deadline}，接单请回复“{call} 我来”。"


def late(site: Site, happened: datetime) -> str:
    time = site.local(happened)
    is_today = time.date() == site.now().date()
    return f"（补报，发生于{f'{time:%H:%M}' if is_today else when(site, time)}）"


def recorded(defect: Defect, change: DefectChange) -> str:
    return f"{defect.label} {change.summary}，已记录。"


def undone(defect: Defect, change: DefectChange) -> str:
    return f"{defect.label} 已撤销“{change.summary}”，现为{defect.grade}、{defect.status}。"


def only_acknowledged(site: Site, defect: Defect) -> str:
    return f"“收到”不算接单。如由你处理，请回复“@{site.policy.bot_name} {defect.label} 我来”。"


def escalation(site: Site, defect: Defect) -> str:
    minutes = f"{site.policy.escalation_minutes:g}"
    return f"{defect.label} 危急缺陷超过{minutes}分钟无人接单：{title(defect)}"


def recalled(site: Site, defect: Defect) -> str:
    call = f"@{site.policy.bot_name} {defect.label}"
    return f"{defect.label} 原消息已撤回，是否误报？\n缺陷仍未关闭。如是误报，请回复“{call} 误报”。"


def card(site: Site, defect: Defect, changes: Sequence[DefectChange]) -> str:
    """The answer to a bare number."""
    lines = [headline(defect), basis(defect)]
    if defect.is_open:
        lines += [f"未消缺，{time_left(defect, site.now())}。{next_step(site, defect)}"]
    else:
        lines += [f"{defect.status}，{when(site, defect.closed_at or defect.found_at)}。"]
    if defect.sibling_number:
        lines.append(f"关联D{defect.sibling_number}。")
    if standing := [change for change in changes if not change.undone_at]:
        lines.append(f"最近变更：{when(site, standing[-1].time)} {standing[-1].summary}")
    return "\n".join(lines)


def list_line(defect: Defect, now: datetime) -> str:
    taken = "，已接单" if defect.taken_by else "，无人接单" if defect.awaits_taker else ""
    return f"{defect.label} {defect.grade} {title(defect)}（{time_left(defect, now)}{taken}）"


def time_left(defect: Defect, now: datetime) -> str:
    if defect.due_at is None:
        return "无期限"
    left = defect.due_at - now
    return f"已超期{_span(-left)}" if defect.is_overdue(now) else f"剩{_span(left)}"


def muted(site: Site, until: datetime) -> str:
    return f"好，危急缺陷仍会提醒。安静到{when(site, until)}。"


def when(site: Site, time: datetime) -> str:
    time = site.local(time)
    return f"{time.month}月{time.day}日{time:%H:%M}"


def _span(span: timedelta) -> str:
    if span >= timedelta(days=2):
        return f"{span.days}天"
    hours, minutes = divmod(span // timedelta(minutes=1), 60)
    return f"{hours}小时" if hours else f"{max(minutes, 1)}分钟"
