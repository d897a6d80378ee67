"""A chat file on its way into a site, for the command line and the console alike."""

from collections.abc import Callable, Iterator
from pathlib import Path

from actions.history import ImportProgress, import_history
from actions.revising import recall
from actions.site import Site
from bot.files.chat import Entry, Problem, read_chat, read_export
from bot.files.chat.survey import survey
from db.overlap import overlapping_group
from engine.message import Message


class ChatImport:
    def __init__(
        self, site: Site, path: Path, group: str | None, report: Callable[[Problem], None]
    ) -> None:
        """Look through the file, and settle the group of messages that name none."""
        self._site, self._path, self.group = site, path, group
        self.found = survey(read_export(path, site.policy.time_zone, group), report)
        self.overlaps = False
        """Whether `group` was chosen for the stored messages that the file repeats."""
        if guessed := self.found.guessed_group:
            with site.db.transaction() as session:
                known = overlapping_group(session, self._messages())
            self.overlaps, self.group = known is not None, known or guessed
            self.found.groups.update({self.group: self.found.groups.pop(guessed)})

    @property
    def is_empty(self) -> bool:
        return not (self.found.groups or self.found.recalls)

    def steps(self) -> Iterator[ImportProgress]:
        """Store the messages a batch at a time, and then apply the recalls."""
        yield from import_history(self._site, self._messages())
        with self._site.db.transaction() as session:
            for recalled in self.found.recalls:
                recall(self._site, session, recalled.group, recalled.message_id)

    def _messages(self) -> Iterator[Message]:
        items = read_chat(self._path, self._site.policy.time_zone, self.group)
        return (item.message for item in items if isinstance(item, Entry))
