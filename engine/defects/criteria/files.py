"""The YAML files that hold words and criteria. Shipped files and a site's own share one form."""

from functools import cache
from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from engine.defects.grades import Grade
from engine.errors import SetupError, explain

_SHIPPED = Path(__file__).parents[1] / "data" / "criteria"


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Entry(_Strict):
    """One criterion as written. An entry that overrides another gives only what it changes."""

    grade: Grade
    part: str = ""
    sign: str = ""
    needs: str = Field("", alias="if")
    unless: str = ""
    presumed: bool = False
    ask: str = ""


class Section(_Strict):
    """Criteria that share a standard, and the conditions under which it applies."""

    standard: str
    danger: bool = False
    needs: str = Field("", alias="if")
    unless: str = ""
    criteria: dict[str, Entry]


class CriteriaFile(_Strict):
    things: dict[str, str] = {}
    signs: dict[str, str] = {}
    degrees: dict[str, str] = {}
    facts: dict[str, str] = {}
    sections: list[Section] = []


def read_file(path: Path) -> CriteriaFile:
    try:
        return CriteriaFile.model_validate(yaml.load(path.read_bytes(), yaml.CSafeLoader) or {})
    except yaml.YAMLError as error:
        raise SetupError(f"{path} is not valid YAML in UTF-8: {error}") from error
    except ValidationError as error:
        raise SetupError(f"{path}: {explain(error)}") from error


@cache
def shipped_files() -> tuple[CriteriaFile, ...]:
    """In order of name, which is the order in which their criteria are tried."""
    return tuple(map(read_file, sorted(_SHIPPED.glob("*.yaml"))))
