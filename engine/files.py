"""Writing the files that a running bot reads."""

from pathlib import Path
from tempfile import TemporaryDirectory


def write_whole(path: Path, content: bytes) -> None:
    """Replace the file in one step, so that neither a reader nor a crash meets half of it."""
    path.parent.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as scratch:
        (draft := Path(scratch, path.name)).touch(mode=0o600)
        draft.write_bytes(content)
        draft.replace(path)
