"""Opening the database."""

import json
import sqlite3
from contextlib import AbstractContextManager
from functools import partial

from sqlalchemy import create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, OperationalError
from sqlalchemy.orm import Session, sessionmaker

from db.revisions import mark_changed
from db.server_lock import ServerLock
from engine.errors import SetupError

SQLITE_FILE = "gridmate.db"
SCHEMA_REVISION = "0001"
"""The newest migration. Naming it here spares each command the import of Alembic."""


class Database:
    """SQLite or PostgreSQL, migrated on opening."""

    def __init__(self, url: str) -> None:
        try:
            address = make_url(url)
            is_sqlite = address.get_dialect().name == "sqlite"
        except ArgumentError:
            raise SetupError(
                "The database URL must read postgresql://user:password@host/name."
            ) from None
        self.engine = create_engine(
            address,
            connect_args={"timeout": 30} if is_sqlite else {"connect_timeout": 10},
            hide_parameters=True,  # they hold chat text, and errors reach the log
            json_serializer=partial(json.dumps, ensure_ascii=False),
            pool_pre_ping=not is_sqlite,
        )
        if is_sqlite:
            event.listen(self.engine, "connect", _tune_sqlite)
        self._sessions = sessionmaker(self.engine, expire_on_commit=False)
        try:
            if self._revision() != SCHEMA_REVISION:
                from db.migrations import upgrade

                upgrade(self.engine)
        except OperationalError as error:
            raise SetupError(f"Cannot open the database {address}: {error.orig}") from error

    def transaction(self) -> AbstractContextManager[Session]:
        """Commits on leaving. On SQLite the write lock is held from the first write."""
        return self._sessions.begin()

    def sole_server(self) -> ServerLock:
        return ServerLock(self.engine)

    def has_server(self) -> bool:
        try:
            with self.sole_server():
                return False
        except SetupError:
            return True

    def is_writable(self) -> bool:
        """Only a real write shows a full disk."""
        try:
            with self.transaction() as session:
                mark_changed(session, "health")
        except OperationalError:
            return False
        return True

    def purge_deleted(self) -> None:
        """SQLite's write-ahead log keeps copies of deleted text until it is emptied."""
        if self.engine.dialect.name == "sqlite":
            with self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.engine.dispose()

    def _revision(self) -> str | None:
        with self.engine.connect() as connection:
            if not inspect(connection).has_table("alembic_version"):
                return None
            return connection.scalar(text("SELECT version_num FROM alembic_version"))


def _tune_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
        "PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON;"
    )
