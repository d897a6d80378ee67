"""Running a command in a fresh home, and timing it."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

DATA = Path(__file__).parent / "data"
GRIDMATE = [sys.executable, "-m", "bot"]


class Run(NamedTuple):
    seconds: float
    megabytes: float


def run(command: Sequence[str | Path], home: Path) -> Run:
    """Wall time with start-up, and peak memory."""
    started = time.perf_counter()
    environ = os.environ | {"GRIDMATE_HOME": str(home), "GRIDMATE_DATABASE_URL": ""}
    process = subprocess.Popen(command, env=environ, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command} failed")
    return Run(time.perf_counter() - started, usage.ru_maxrss / 1024)
