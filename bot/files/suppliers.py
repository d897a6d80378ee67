"""The suppliers file."""

import re
from pathlib import Path
from typing import TypeVar

from bot.files.tables import Row, read_table
from engine.text.clean import fold
from engine.text.suppliers import Supplier

T = TypeVar("T")

COLUMNS = {
    "name": ("名称", "name", "供应商名称", "供应商", "厂家名称", "厂家", "生产厂家", "厂商",
             "厂商名称", "公司名称", "单位名称", "全称", "supplier", "supplier name", "vendor"),
    "aliases": ("别名", "简称", "别称", "供应商简称", "供应商别名", "alias"),
    "staff": ("人员", "厂家人员", "供应商人员", "员工"),
    "category": ("类别", "设备类别", "物资类别", "设备类型", "类型", "分类"),
    "installed": ("在运数量", "在运台数", "在运数", "运行数量", "装机数量", "数量", "units"),
}  # fmt: skip
MAX_NAME_LENGTH = 255
MAX_INSTALLED = 2_000_000_000

_NOTHING = {"", "无", "暂无", "未知", "不详", "-", "--", "—", "/", "n/a", "#n/a", "na", "null"}
_FOOTER = re.compile(r"[合总小共]\s*计:?$|(?:grand )?total:?$|#|(?:备?注|说明|制表人?|填表人):")
# The comma of "Co., Ltd" separates nothing.
_BETWEEN_NAMES = r"[|｜丨、，;；\n]|(?<!\.),"
# A nickname may hold a space or slash, but between Chinese aliases either is a separator.
_BETWEEN_ALIASES = rf"{_BETWEEN_NAMES}|(?<=[一-鿿])(?:[/／]|\s+(?=[一-鿿]))|[/／](?=[一-鿿])"
_QUANTITY = re.compile(
    r"约?(?P<number>\d{1,3}(?:[, ']\d{3})+(?:\.\d+)?|[\d.]+e\+\d+"
    r"|[\d.零一二两三四五六七八九十百千万亿 ]+?)"
    r" ?(?:[台只块套个组面]|units?|pcs)?"
)


def read_suppliers(path: Path) -> list[Supplier]:
    """The suppliers in file order. Rows with one name are joined, unless they disagree."""
    suppliers: dict[str, Supplier] = {}
    for row in read_table(path, COLUMNS, required=["name"]):
        if _FOOTER.match(fold(row["name"])) or not any(row[key] for key in COLUMNS):
            continue
        name = _name(row)
        earlier = suppliers.get(fold(name), Supplier(name))
        suppliers[fold(name)] = Supplier(
            earlier.name,
            aliases=_joined(earlier.aliases, row["aliases"], _BETWEEN_ALIASES),
            staff=_joined(earlier.staff, row["staff"], _BETWEEN_NAMES),
            category=_agreed(row, "category", earlier.category, _given(row["category"])),
            installed=_agreed(row, "installed", earlier.installed, _installed(row)),
        )
    return list(suppliers.values())


def _given(cell: str) -> str | None:
    return None if fold(cell) in _NOTHING else cell


def _name(row: Row) -> str:
    name = " ".join(row["name"].split())
    if not _given(name) or len(name) > MAX_NAME_LENGTH:
        raise row.error(f"{row.headings['name']} must hold 1 to {MAX_NAME_LENGTH} characters.")
    return name


def _joined(known: tuple[str, ...], cell: str, separators: str) -> tuple[str, ...]:
    added = (name.strip() for name in re.split(separators, cell))
    return tuple(dict.fromkeys([*known, *filter(_given, added)]))


def _agreed(row: Row, key: str, earlier: T | None, value: T | None) -> T | None:
    if None not in (earlier, value) and earlier != value:
        raise row.error(
            f"{row['name']} is listed above with {row.headings[key]} {earlier}, here with "
            f"{value}. Keep one row for each supplier."
        )
    return earlier if value is None else value


def _installed(row: Row) -> int | None:
    if not (written := _given(row["installed"])):
        return None
    heading = row.headings["installed"]
    try:
        return _count(fold(written), in_ten_thousands="万" in heading)
    except (ValueError, ArithmeticError):
        raise row.error(
            f"{heading} {written[:40]!r} is not a plain count. Write it like 50000 or 5万."
        ) from None


def _count(text: str, *, in_ten_thousands: bool) -> int:
    found = _QUANTITY.fullmatch(re.sub(r"(?<=\d)w", "万", text))
    if not found:
        raise ValueError("not a number")
    number = re.sub("[, ']", "", found["number"])
    if in_ten_thousands and "万" not in number:
        number += "万"
    if re.fullmatch(r"\d{1,3}\.\d{3}", number):
        raise ValueError("the point may mark thousands")
    count = float(number) if number.isascii() else _chinese_number(number)
    if count != int(count) or count > MAX_INSTALLED:
        raise ValueError("not a count")
    return int(count)


def _chinese_number(number: str) -> float:
    import cn2an  # Slow to load, and most files need none of it.

    return cn2an.cn2an(number, "smart")
