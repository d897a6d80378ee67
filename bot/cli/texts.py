"""What `ask` and `grade` are given: one text, or a file with one a line."""

from pathlib import Path

import click


def given_texts(text: str | None, file: Path | None, noun: str) -> list[str]:
    from engine.message import MAX_TEXT_LENGTH

    if text and text.strip() and not file:
        texts = [text]
    elif file and text is None:
        from bot.files.text import read_lines

        texts = list(filter(None, map(str.strip, read_lines(file))))
    else:
        raise click.UsageError(f"Give either a {noun} or --file.")
    if any(len(each) > MAX_TEXT_LENGTH for each in texts):
        raise click.UsageError(f"A {noun} may have at most {MAX_TEXT_LENGTH:,} characters.")
    return texts
