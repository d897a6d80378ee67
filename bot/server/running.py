"""Starting and stopping the whole bot."""

import asyncio
import gc
import logging
import secrets
import signal
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import Any

from aiohttp import web
from yarl import URL

from actions.analysing import new_analyzer
from actions.defect_learning import refit_if_stale
from actions.faults.answering import warm_up
from actions.site import Site
from bot.channels.running import run_channels
from bot.console import add_console
from bot.rasa.client import RasaClient
from bot.rasa.environment import prepare_rasa
from bot.rasa.supervisor import Supervisor
from bot.server.action_server import action_app
from bot.server.api import Api
from bot.server.auth import api_token
from bot.server.schedule import run_schedule
from bot.server.workers import Workers
from bot.settings import Settings
from bot.wakeups import Wakeups
from engine.errors import SetupError

log = logging.getLogger(__name__)


@dataclass
class Bot:
    """A running bot."""

    site: Site
    token: str
    rasa: RasaClient
    workers: Workers
    supervisor: Supervisor | None
    url: str = ""

    async def problems(self) -> list[str]:
        """The parts that keep it from answering."""
        checks = {
            "database": await asyncio.to_thread(self.site.db.is_writable),
            "rasa": await self.rasa.is_ready(),
            "workers": self.workers.are_working,
        }
        return [part for part, is_well in checks.items() if not is_well]

    async def until_ready(self) -> None:
        while await self.problems():
            await asyncio.sleep(0.1)


@asynccontextmanager
async def running_bot(site: Site, settings: Settings) -> AsyncIterator[Bot]:
    """Messages are taken from the moment this is entered; answers follow once Rasa is up."""
    async with AsyncExitStack() as stack:
        lock = stack.enter_context(site.db.sole_server())
        listening = stack.enter_context(ThreadPoolExecutor(1, "listening"))
        replying = stack.enter_context(ThreadPoolExecutor(1, "replying"))
        secret = _rasa_secret(settings)
        actions = action_app(site, replying, secret)
        actions_url = await _listen(
            stack, actions, settings.actions_host, settings.actions_port, "GRIDMATE_ACTIONS_PORT"
        )
        if settings.rasa_url:
            supervisor, rasa_url = None, settings.rasa_url
        else:
            install = await asyncio.to_thread(prepare_rasa, settings)
            supervisor = Supervisor(install, f"{actions_url}/webhook", secret)
            rasa_url = supervisor.url
        rasa = await stack.enter_async_context(RasaClient(rasa_url, secret))
        wake = Wakeups()
        workers = Workers(site, rasa, wake, replying)
        bot = Bot(site, api_token(settings), rasa, workers, supervisor)
        start = await stack.enter_async_context(_background())
        if supervisor:
            start(supervisor.run())
        bot.url = await _listen(stack, _web_app(bot, wake), settings.host, settings.port, "--port")
        await asyncio.to_thread(_load_models, site)
        start(workers.run(listening))
        start(run_schedule(site, wake, lock))
        start(run_channels(site, settings, wake))
        yield bot


async def until_stopped() -> None:
    stopped = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    await stopped.wait()


@asynccontextmanager
async def _background() -> AsyncIterator[Callable[[Coroutine[Any, Any, None]], None]]:
    """Tasks that are cancelled on leaving. One that fails stops the bot."""
    tasks: list[asyncio.Task[None]] = []
    try:
        async with asyncio.TaskGroup() as group:
            yield lambda work: tasks.append(group.create_task(work))
            for task in tasks:
                task.cancel()
    except ExceptionGroup as failures:
        cause: BaseException = failures
        while isinstance(cause, BaseExceptionGroup):
            cause = cause.exceptions[0]
        raise cause from None


def _web_app(bot: Bot, wake: Wakeups) -> web.Application:
    async def health(request: web.Request) -> web.Response:
        problems = await bot.problems()
        return web.json_response({"failing": problems}, status=503 if problems else 200)

    app = web.Application()
    app.router.add_get("/healthz", health)
    app.add_subapp("/api", Api(bot.site, bot.workers, wake, bot.token).app())
    add_console(app, bot.site, wake, bot.token)
    return app


async def _listen(
    stack: AsyncExitStack, app: web.Application, host: str, port: int, setting: str
) -> str:
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        raise SetupError(
            f"Cannot listen on {host}:{port} ({error.strerror}). Choose another with {setting}."
        ) from error
    return str(URL.build(scheme="http", host=host, port=runner.addresses[0][1]))


def _rasa_secret(settings: Settings) -> str:
    if settings.rasa_secret:
        return settings.rasa_secret.get_secret_value()
    if settings.rasa_url:
        raise SetupError("GRIDMATE_RASA_URL needs GRIDMATE_RASA_SECRET, the same as that Rasa's.")
    return secrets.token_urlsafe(24)


def _load_models(site: Site) -> None:
    refit_if_stale(site)
    with site.db.transaction() as session:
        new_analyzer(site, session)
    warm_up(site)
    gc.freeze()  # or each full collection would walk all that was just loaded
