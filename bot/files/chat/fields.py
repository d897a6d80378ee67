"""Messages that come as named fields: a table's rows, and the JSON of other exporters."""

import re
from collections.abc import Mapping

from bot.files.chat.conventions import MEDIA, SYSTEM_SENDERS, is_system_line, standardise
from bot.files.chat.entries import Draft, Parsed, Problem, Skipped

COLUMNS = {
    "time": ("时间", "time", "发送时间", "消息时间", "发言时间", "聊天时间", "日期时间", "时间戳",
             "timestamp", "datetime", "date time", "create time", "StrTime", "send time", "sent at",
             "sent", "created at", "msg time", "message time", "创建时间", "发送日期", "日期",
             "date"),
    "sender": ("发送人", "sender", "发送者", "发言人", "发言者", "发信人", "发件人", "说话人",
               "sender id", "sender username", "from", "speaker", "author", "user", "username",
               "user id", "用户", "用户名", "姓名", "成员", "name", "sender name", "发送人昵称",
               "发送者昵称", "发送人姓名", "群昵称", "昵称", "nickname"),
    "text": ("内容", "text", "消息内容", "聊天内容", "发言内容", "文本内容", "正文", "文本", "消息",
             "content", "StrContent", "message text", "message content", "message", "body", "msg"),
    "date": ("日期", "发送日期"),
    "id": ("消息ID", "message id", "msg id", "platform message id"),
    "group": ("群", "群名", "群名称", "群聊", "群聊名称", "群组", "group", "group name",
              "talker name", "chat name", "room", "group id", "群ID", "room id", "chat id"),
    "sender_name": ("sender display name", "group nickname", "群昵称", "account name"),
    "nickname": ("昵称",),
    "remark": (),
    "reply_to": ("回复ID", "reply to message id"),
    "mentions": (),
    "type": ("类型", "消息类型", "msg type", "message type"),
    "subtype": (),
}  # fmt: skip
REQUIRED = ("time", "sender", "text")

_SYSTEM_TYPES = {"系统消息", "系统", "拍一拍", "system", "10000", "10002", "49/62", "80", "81"}
# WeChat's type and sub-type numbers.
_NUMBERED_MEDIA = {"3": "图片", "34": "语音", "42": "名片", "43": "视频", "47": "表情包",
                   "48": "位置", "49/5": "链接", "49/6": "文件", "49/19": "聊天记录"}  # fmt: skip
_NAMED_MEDIA = re.compile(rf"({MEDIA})(?:消息)?")
_MARKUP = re.compile(r"\s*<(?:\?xml|msg\b)")
_CLOCK_ALONE = re.compile(r"\D*\d{1,2}[:：][\d:：.]+\D*")
_ROUNDED_ID = re.compile(r"-?[\d.]+[eE]\+\d+|-?\d{15}0{3,}|0")
_ROW_NUMBER = re.compile(r"\d{1,9}")


def parse_fields(line: int, cells: Mapping[str, str]) -> Parsed:
    """Read cells that are keyed like `COLUMNS`."""
    cell = {key: cells.get(key, "").strip() for key in COLUMNS}
    cell |= {key: _without_decimals(cell[key]) for key in ("id", "reply_to", "type", "subtype")}
    kind = f"49/{cell['subtype']}" if cell["type"] == "49" else cell["type"].lower()
    if kind in _SYSTEM_TYPES or cell["sender"] in SYSTEM_SENDERS or is_system_line(cell["text"]):
        return Skipped.SYSTEM
    text = _text(kind, cells.get("text", ""))
    if text is None:
        return Problem(line, f"the export left out the text of this message (type {kind})")
    time = cell["time"]
    if _CLOCK_ALONE.fullmatch(time):
        time = f"{cell['date'].removesuffix(' 00:00:00')} {time}".strip()
    if not text.strip() and time and cell["sender"]:
        return Skipped.EMPTY
    fields = {
        "id": cell["id"] if _is_lasting_id(cell["id"], cell["group"]) else None,
        "group": cell["group"],
        "sender": cell["sender"] or cell["nickname"],
        "sender_name": _display_name(cell),
        "time": time,
        "text": text,
        "reply_to": cell["reply_to"],
        "mentions": re.findall(r"""[^\s|,，、\[\]"'][^|,，、\[\]"']*""", cell["mentions"]),
    }
    return Draft(line, fields, row_number=None if fields["id"] else cell["id"] or None)


def _without_decimals(cell: str) -> str:
    """A column of whole numbers that went through pandas or a spreadsheet may read 3.0."""
    return re.sub(r"^(\d+)\.0+(?:E\+00)?$", r"\1", cell)


def _text(kind: str, written: str) -> str | None:
    named = _NAMED_MEDIA.fullmatch(kind)
    medium = named[1] if named else _NUMBERED_MEDIA.get(kind)
    if _MARKUP.match(written) or not written.strip():
        if medium:
            return f"[{medium}]"
        if kind.startswith(("49/", "引用")):
            return None
    text = standardise(written)
    return f"[{medium}] {text}" if named and not text.startswith("[") else text


def _is_lasting_id(id: str, group: str) -> bool:
    """Spreadsheets round long ids, and row numbers start again at 1 in the next export."""
    return not (_ROUNDED_ID.fullmatch(id) or (_ROW_NUMBER.fullmatch(id) and not group))


def _display_name(cell: Mapping[str, str]) -> str:
    is_account_id = cell["sender"].isascii()
    if cell["sender_name"] or not (is_account_id and cell["nickname"]):
        return cell["sender_name"]
    return cell["remark"] or cell["nickname"]
