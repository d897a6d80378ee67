"""Tables whose columns are known by their usual names: CSV, TSV, XLSX and XLS."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

from bot.files.sheets import Cells, is_workbook, read_sheets, split_lines
from bot.files.text import decode_lines
from bot.files.times import parse_time
from engine.errors import InputError
from engine.text.clean import fold

T = TypeVar("T")
Columns = Mapping[str, Sequence[str]]
"""Each of our keys with the headings that it goes by, the likeliest first."""

HEADER_ROWS = 30
"""How far down the header may lie."""
_SEPARATORS = ",\t;|，；"
_DECORATION = re.compile(r"\([^()]*\)|[\s_\-*:#]")


class MissingColumns(InputError):
    """No row near the top names all the required columns."""


@dataclass(frozen=True, slots=True)
class Row:
    source: str
    line: int
    cells: Mapping[str, str]
    headings: Mapping[str, str]
    """Each key's heading, as the file writes it."""
    fault: str | None = None
    """Why the cells cannot be trusted. Reading one raises it."""

    def __getitem__(self, key: str) -> str:
        if self.fault:
            raise self.error(self.fault)
        return self.cells.get(key, "").replace("\0", "").strip()  # PostgreSQL cannot store NUL

    def time(self, key: str, zone: tzinfo) -> datetime | None:
        try:
            return parse_time(self[key], zone) if self[key] else None
        except ValueError as error:
            raise self.error(str(error)) from None

    def error(self, text: str) -> InputError:
        return InputError(f"{self.source}, line {self.line}: {text}")


def read_table(path: Path, columns: Columns, required: Sequence[str]) -> Iterator[Row]:
    """The rows below the header, less empty ones. Sheets with the same columns are read in turn."""
    if not is_workbook(path):
        yield from read_delimited(str(path), decode_lines(path.open("rb")), columns, required)
        return
    sheets = read_sheets(path)
    headers = {name: _likeliest_header(rows, columns, required) for name, rows in sheets.items()}
    best = max(headers.values(), key=_Header.merit, default=_Header(columns, required))
    best.check(str(path))
    for name, header in headers.items():
        if header.places.keys() == best.places.keys():
            yield from header.rows(
                f"{path} ({name})" if len(sheets) > 1 else str(path), sheets[name]
            )


def read_delimited(
    source: str, lines: Iterator[str], columns: Columns, required: Sequence[str]
) -> Iterator[Row]:
    """The separator is the one under which the header shows. Raises at once if none does."""
    top = list(islice(lines, HEADER_ROWS))
    headers = {s: _likeliest_header(split_lines(top, s), columns, required) for s in _SEPARATORS}
    separator = max(headers, key=lambda separator: headers[separator].merit())
    headers[separator].check(source)
    return headers[separator].rows(source, split_lines(chain(top, lines), separator))


def distinct_records(
    records: Iterable[tuple[Row, str, T]], limit: int, clash: Callable[[T, int], str]
) -> list[T]:
    """One for each identity. `clash` words a record that differs from an earlier line's."""
    kept: dict[str, tuple[int, T]] = {}
    for row, identity, record in records:
        line, earlier = kept.setdefault(identity, (row.line, record))
        if earlier != record:
            raise row.error(clash(record, line))
        if len(kept) > limit:
            raise InputError(f"{row.source} has more than {limit:,} rows, which is the limit.")
    return [record for _, record in kept.values()]


def locate(headings: Iterable[str], columns: Columns) -> dict[str, int]:
    """The position of each key among the headings. No heading serves two keys."""
    free: dict[str, int] = {}
    for position, heading in enumerate(headings):
        free.setdefault(_plain(heading), position)
    places = {}
    for key, names in columns.items():
        if name := next((name for name in map(_plain, (*names, key)) if name in free), None):
            places[key] = free.pop(name)
    return places


@lru_cache(maxsize=1024)
def _plain(heading: str) -> str:
    """A heading without its case, spacing, unit and required-field star."""
    return _DECORATION.sub("", fold(heading))


class _Header:
    def __init__(self, columns: Columns, required: Sequence[str], row: Cells | None = None) -> None:
        self.columns = columns
        self.line, self.headings = (row.line, row.values) if row else (0, [])
        self.places = locate(self.headings, columns)
        self._known = {_plain(name) for key in self.places for name in (key, *columns[key])}
        self.missing = [key for key in required if key not in self.places]

    def merit(self) -> tuple[int, int]:
        return -len(self.missing), len(self.places)

    def check(self, source: str) -> None:
        if self.missing:
            wanted = " and ".join(f"a column named {self._names(key)}" for key in self.missing)
            raise MissingColumns(f"{source} needs a header row with {wanted}.")

    def _names(self, key: str) -> str:
        return " or ".join(self.columns[key][:2])

    def rows(self, source: str, rows: Iterable[Cells]) -> Iterator[Row]:
        headings = {key: self.headings[place] for key, place in self.places.items()}
        for heading in headings.values():
            if self.headings.count(heading) > 1:
                raise InputError(f"{source}, line {self.line}: two columns are named {heading}.")
        for line, values, fault in rows:
            cells = {key: values[at] for key, at in self.places.items() if at < len(values)}
            if line <= self.line or not (fault or self._holds_data(values, cells)):
                continue
            if any(map(str.strip, values[len(self.headings) :])):
                fault = "it has more cells than the header; put quotes around text with a separator"
            yield Row(source, line, cells, headings, fault)

    def _holds_data(self, values: list[str], cells: dict[str, str]) -> bool:
        """Not an empty row, a ruled line, or the header again, as in files joined end to end."""
        if not "".join(values).strip().strip("-=:` "):
            return False
        return not cells or any(_plain(cell) not in self._known for cell in cells.values())


def _likeliest_header(rows: Iterable[Cells], columns: Columns, required: Sequence[str]) -> _Header:
    candidates = [_Header(columns, required, row) for row in islice(rows, HEADER_ROWS)]
    return max(candidates, key=_Header.merit, default=_Header(columns, required))
