"""Reducing a chat message to what its sender said."""

import re
import unicodedata

# WeChat and WeCom paste the quoted message above a dashed line.
_QUOTE = re.compile(r"\A\s*(?:「|这是一条引用|This is a quote).*\n(?:- ?){6,}\n", re.DOTALL)
_MENTION = re.compile(
    r"""(?<![A-Za-z0-9])[@＠](
        [^@\n\u2005]{1,24}(?=\u2005)     # a name that ends in U+2005 may hold spaces
      | [^\s@,，:：]{1,5}(?=\s)          # a longer run of Chinese is a name and then a sentence
      | [!-?A-~]{1,24}(?=\s)
    )""",
    re.VERBOSE,
)


def fold(text: str) -> str:
    """One spelling for full-width and half-width forms, and for both letter cases."""
    return unicodedata.normalize("NFKC", text).lower()


def shortened(text: str, length: int) -> str:
    """On one line, of at most `length` characters."""
    line = " ".join(text.split())
    return line if len(line) <= length else f"{line[: length - 1]}…"


def without_quote(text: str) -> str:
    return _QUOTE.sub("", text)


def mentioned_names(text: str) -> list[str]:
    return _MENTION.findall(text + " ")


def own_words(text: str) -> str:
    """The sender's words without pasted quotes and mentions."""
    return _MENTION.sub("", without_quote(text)).strip()
