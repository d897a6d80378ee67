"""Checking an installation without changing it."""

import asyncio
import socket
from collections.abc import Callable, Iterator

from bot.channels.running import check_channels
from bot.findings import Finding
from bot.rasa.client import RasaClient
from bot.rasa.environment import DOWNLOAD, find_python, planned_install
from bot.settings import Settings
from bot.wiring import open_site
from engine.encoder.runtime import exported_folder
from engine.errors import GridmateError, SetupError


def examine(settings: Settings) -> Iterator[Finding]:
    checks: dict[str, Callable[[Settings], str]] = {
        "Settings": lambda settings: f"read for the home {settings.home}",
        "Database": _database,
        "Encoder": _encoder,
        "Port": _port,
        **({"Rasa": _remote_rasa} if settings.rasa_url else _OWN_RASA),
    }
    for subject, check in checks.items():
        try:
            yield Finding(subject, True, check(settings))
        except (GridmateError, OSError) as error:
            yield Finding(subject, False, str(error))
    yield from asyncio.run(check_channels(settings))


def _database(settings: Settings) -> str:
    database = open_site(settings).db
    if not database.is_writable():
        raise SetupError("It cannot be written. Check the disk space and the permissions.")
    return f"{database.engine.url}"


def _encoder(settings: Settings) -> str:
    if not (folder := exported_folder(settings.cache)).exists():
        raise SetupError("Not exported yet. Run `gridmate prepare`.")
    return str(folder)


def _port(settings: Settings) -> str:
    try:
        socket.create_server((settings.host, settings.port)).close()
    except OSError as error:
        if open_site(settings).db.has_server():
            return f"{settings.port} is taken while this home's server runs"
        raise SetupError(f"{error.strerror}. Set GRIDMATE_PORT to a free one.") from None
    return f"{settings.host}:{settings.port} is free"


def _python(settings: Settings) -> str:
    if planned_install(settings).python.exists():
        return "in Rasa's environment"
    if (python := find_python(settings)) == DOWNLOAD:
        raise SetupError(
            "None found. `gridmate prepare` downloads one; without a network, install one "
            "and name it in GRIDMATE_RASA_PYTHON."
        )
    return python


def _own_rasa(settings: Settings) -> str:
    if not (install := planned_install(settings)).is_trained:
        raise SetupError("Not installed and trained yet. Run `gridmate prepare`.")
    return str(install.folder)


def _remote_rasa(settings: Settings) -> str:
    async def is_ready() -> bool:
        secret = settings.rasa_secret.get_secret_value() if settings.rasa_secret else ""
        async with RasaClient(settings.rasa_url or "", secret) as rasa:
            return await rasa.is_ready()

    if not asyncio.run(is_ready()):
        raise SetupError("No answer. Check GRIDMATE_RASA_URL and GRIDMATE_RASA_SECRET.")
    return f"answers at {settings.rasa_url}"


_OWN_RASA = {"Python 3.10": _python, "Rasa": _own_rasa}
