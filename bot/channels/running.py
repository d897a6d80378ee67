"""Running and checking the channels that the settings switch on."""

import asyncio
import time
from collections.abc import Callable
from contextlib import closing

import aiohttp

from actions.site import Site
from bot.channels.channel import Channel
from bot.channels.delivery import Courier, deliver_outbox
from bot.channels.dingtalk.channel import DingTalk
from bot.channels.errors import Unreachable, diagnose, persistently
from bot.channels.feishu.channel import Feishu
from bot.channels.intake import Intake
from bot.channels.matrix.channel import Matrix
from bot.channels.settings import ChannelSettings
from bot.channels.storing import in_transaction
from bot.channels.transport import open_http
from bot.channels.wecom.channel import WeCom
from bot.findings import Finding
from bot.settings import Settings
from bot.wakeups import Wakeups
from bot.wiring import open_site
from db.channels import ChannelStatus, channel_statuses, reset_statuses
from engine.errors import SetupError

_LONGEST_WAIT = 30
_STEADY_SECONDS = 60
"""A connection that lasted this long is opened again at once."""
_CHECK_SECONDS = 20


async def run_channels(site: Site, settings: ChannelSettings, wake: Wakeups) -> None:
    """Listen and deliver until cancelled. `db.channels.channel_statuses` tells how it goes."""
    async with open_http(settings.ca_bundle) as http, asyncio.TaskGroup() as tasks:
        channels = _switched_on(settings, http)
        names = [channel.name for channel in channels]
        await in_transaction(site, reset_statuses, names, site.now())
        couriers = {}
        for channel in channels:
            intake = Intake(site, wake, channel.name)
            couriers[channel.name] = Courier(site, channel, intake)
            tasks.create_task(_keep_listening(channel, intake))
        if couriers:
            await deliver_outbox(site, couriers, wake.outbox)


async def check_channels(settings: Settings) -> list[Finding]:
    """Posts nothing, and takes no message away from a server that is running."""
    try:
        http = open_http(settings.ca_bundle)
    except SetupError as error:
        return [Finding("channels", False, str(error))]
    async with http:
        checks = (_check(channel, settings) for channel in _switched_on(settings, http))
        return [finding for findings in await asyncio.gather(*checks) for finding in findings]


def _switched_on(settings: ChannelSettings, http: aiohttp.ClientSession) -> list[Channel]:
    switches: dict[Callable[[ChannelSettings, aiohttp.ClientSession], Channel], object] = {
        DingTalk: settings.dingtalk_client_id,
        Feishu: settings.feishu_app_id,
        Matrix: settings.matrix_url,
        WeCom: settings.wecom_bot_id or settings.wecom_webhooks,
    }
    return [kind(settings, http) for kind, is_on in switches.items() if is_on]


async def _keep_listening(channel: Channel, intake: Intake) -> None:
    while True:
        await persistently(_LONGEST_WAIT)(_listen, channel, intake)


async def _listen(channel: Channel, intake: Intake) -> None:
    started = time.monotonic()
    try:
        await channel.listen(intake)
        raise Unreachable("The platform closed the connection.")
    except Exception as error:
        problem = diagnose(error)
    was_steady = intake.is_connected and time.monotonic() - started > _STEADY_SECONDS
    await intake.disconnected(str(problem))
    if problem.wait or not was_steady:
        raise problem


async def _check(channel: Channel, settings: Settings) -> list[Finding]:
    try:
        async with asyncio.timeout(_CHECK_SECONDS):
            # Logging in to WeCom would throw a running server out, so that one is asked.
            if isinstance(channel, WeCom) and (
                status := await asyncio.to_thread(_status_in_server, settings, channel.name)
            ):
                state = "The running server is connected." if status.connected else status.problem
                reported = Finding(channel.name, status.connected, state or "Still connecting.")
                return [reported, *await channel.check_webhooks()]
            return await channel.check()
    except TimeoutError:
        advice = "No answer in time. Check the channel's URL setting and the firewall."
        return [Finding(channel.name, False, advice)]
    except Exception as error:
        return [Finding(channel.name, False, str(diagnose(error)))]


def _status_in_server(settings: Settings, name: str) -> ChannelStatus | None:
    """None unless a server is running with this channel."""
    try:
        database = open_site(settings).db
    except SetupError:
        return None
    with closing(database):
        if not database.has_server():
            return None
        with database.transaction() as session:
            return next((s for s in channel_statuses(session) if s.name == name), None)
