"""`make bench`: real matches over real sockets and HTTP, beside a bare Channels relay."""

import argparse
import asyncio
import gc
import os
import random
import re
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

from websockets.asyncio.client import connect

from game.tools.arena import percentile
from game.tools.targets import Targets
from pazaak_site.start_checks import raise_file_limit
from tests.load.clients import NETWORK_TROUBLE, Duel, SoloPlayer
from tests.load.site import new_member, new_table, site
from tests.support.server import ROOT, clean_environment
from tests.support.services import Services, free_port, is_listening, wait_until

SAMPLES, GAP = 300, 0.03
TURN_SECONDS, LOAD_SECONDS, IDLE_SECONDS = 2, 20, 10
OPEN_PAGES = 1000
GIVE_UP, LONGEST_REMATCH = 10, 60
PRACTICE = {"opponent": "master", "deck": "±1 ±2 ±2 ±3 ±3 ±4 D 2&4 ±1T 1±2"}


@contextmanager
def bare_relay():
    port = free_port()
    command = [
        sys.executable,
        "-m",
        "daphne",
        "-v0",
        "-p",
        str(port),
        "tests.load.relay:application",
    ]
    with subprocess.Popen(command, cwd=ROOT, env=clean_environment()) as relay:
        try:
            wait_until(lambda: is_listening(port), "The relay")
            yield f"ws://127.0.0.1:{port}/"
        finally:
            relay.kill()


async def idle(targets, server, relay_address):
    """The three are measured in turn, so that they meet the same machine."""
    duel = Duel([server.port] * 2, *new_table())
    solo = SoloPlayer(server.port, new_member()[1], lambda b: b.request("/practice/", PRACTICE))
    relay, live, alone, sizes = [], [], [], []
    async with connect(relay_address, proxy=None) as one, connect(relay_address, proxy=None) as two:
        for _ in range(SAMPLES):
            await asyncio.sleep(GAP)
            began = time.perf_counter()
            await one.send("end")
            await two.recv()
            relay.append(time.perf_counter() - began)
            await one.recv()
            await asyncio.sleep(GAP)
            live.append(await duel.step())
            await asyncio.sleep(GAP)
            seconds, size = await asyncio.to_thread(solo.step)
            alone.append(seconds)
            sizes.append(size)
    await duel.close()
    print(f"       Bare relay: {median(relay) * 1000:.2f} ms")
    for name, times, most in (
        ("A live move", live, 2),
        ("A solo move with Master's reply", alone, 5),
    ):
        ratio = median(times) / median(relay)
        figure = f"{name}: {median(times) * 1000:.2f} ms, {ratio:.2f}× the relay"
        targets.check(figure, f"at most {most}×", ratio <= most)
    socket_bytes = max(seat.largest for seat in duel.seats)
    figure = f"Largest update: {socket_bytes:,} bytes on a socket, {max(sizes):,} over HTTP"
    targets.check(figure, "at most 8,000", max(socket_bytes, *sizes) <= 8000)


async def seated_duels(servers, count):
    """With two servers, the two players of every match are on different ones."""
    ports, duels, dice = [servers[0].port, servers[-1].port], [], random.Random(1)

    async def get_under_way(duel):
        for _ in range(dice.randrange(1, 10)):
            await duel.step()

    starting = []
    for _ in range(count):
        duels.append(Duel(ports, *new_table()))
        starting.append(asyncio.create_task(get_under_way(duels[-1])))
        await asyncio.sleep(0.01)
        while sum(not task.done() for task in starting) > 10:
            await asyncio.sleep(0.01)
    await asyncio.wait_for(asyncio.gather(*starting), 60)
    return duels


async def under_load(duels, seconds, pause):
    """Returns each move's latency, and each wait for a match to be ready for its next move.

    What gets no answer counts as `GIVE_UP` seconds.
    """
    times, waits, end = [], [], time.monotonic() + seconds

    async def keep_moving(duel, due):
        while due < end:
            await asyncio.sleep(due - time.monotonic())
            is_rematch, began = duel.seats[0].is_over, time.monotonic()
            try:
                await asyncio.wait_for(duel.ready(), LONGEST_REMATCH if is_rematch else GIVE_UP)
                waits.append(time.monotonic() - began)
                times.append(await asyncio.wait_for(duel.step(), GIVE_UP))
            except NETWORK_TROUBLE:
                times.append(GIVE_UP)
                duel.seats[0].errors.append("A move or a rematch got no answer.")
            due = max(due + pause, time.monotonic())

    dice = random.Random(2)
    await asyncio.gather(*(keep_moving(d, time.monotonic() + dice.random() * pause) for d in duels))
    return times, waits


def megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1000


def cpu_seconds(servers):
    ticks = [Path(f"/proc/{s.process.pid}/stat").read_text().split()[13:15] for s in servers]
    return sum(int(tick) for pair in ticks for tick in pair) / os.sysconf("SC_CLK_TCK")


def stolen_seconds():
    """Time for which a virtual machine's host ran something else."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


async def measured(servers, duels, label):
    """Returns the figure in words, p95 in milliseconds, the errors, and the megabytes."""
    before, stolen, began = cpu_seconds(servers), stolen_seconds(), time.monotonic()
    # A collection in this process would stop every player, and be put down to the server.
    gc.disable()
    times, waits = await under_load(duels, LOAD_SECONDS, TURN_SECONDS)
    gc.enable()
    share = (cpu_seconds(servers) - before) / (time.monotonic() - began)
    lost = (stolen_seconds() - stolen) / (time.monotonic() - began)
    p95, memory = percentile(times, 0.95) * 1000, max(map(megabytes, servers))
    errors = [error for duel in duels for seat in duel.seats for error in seat.errors]
    for error in {error[:100] for error in errors}:
        print(f"       {error}")
    figure = f"{label}: p95 {p95:.0f} ms, {len(errors)} errors, {memory:.0f} MB"
    figure += f", {share:.0%} of a core, longest wait for a rematch {max(waits):.1f} s"
    if lost > 0.02:
        figure += f" (the machine's host took {lost:.0%} of a core)"
    return figure, p95, errors, memory


async def own_cpu(servers, duels, label):
    """The servers' own time, apart from the load generator's and the database's."""
    start = cpu_seconds(servers)
    await asyncio.sleep(IDLE_SECONDS)
    idle_share = (cpu_seconds(servers) - start) / IDLE_SECONDS
    moves = len((await under_load(duels, IDLE_SECONDS, TURN_SECONDS))[0])
    move = (cpu_seconds(servers) - start - 2 * idle_share * IDLE_SECONDS) / moves
    socket = idle_share / (2 * len(duels))
    figure = f"{move * 1000:.1f} ms of CPU a move, and {socket * 1000:.2f} ms a second"
    print(f"       {label}: {figure} for an idle socket")


async def overloaded(targets, servers, duels, label):
    """As many tables again ask to play. Those that there is no room for must be told so."""
    ports, latecomers = [servers[0].port, servers[-1].port], []
    for _ in duels:
        latecomers.append(Duel(ports, *new_table()))
        await asyncio.sleep(0.05)
    await asyncio.sleep(5)
    admitted = [duel for duel in latecomers if duel.seats[0].version >= 0]
    told = sum(duel.seats[0].is_told_full for duel in latecomers if duel not in admitted)
    asking = f"{label}, {len(duels)} more asking"
    figure, p95, errors, _ = await measured(servers, duels + admitted, asking)
    figure += f"; {len(admitted)} dealt, {told} told that the site is full"
    is_met = p95 < 250 and not errors and told + len(admitted) == len(duels)
    targets.check(figure, "under 250 ms, none; each one or the other", is_met)
    return latecomers


async def loaded(targets, servers, label, counts, target=None):
    duels = []
    for count in counts:
        duels += await seated_duels(servers, count - len(duels))
        figure, p95, errors, memory = await measured(servers, duels, f"{label}, {count} matches")
        if count != target:
            print(f"       {figure}", flush=True)
            continue
        targets.check(
            figure, "under 100 ms, none, under 300", p95 < 100 and not errors and memory < 300
        )
        await own_cpu(servers, duels, label)
    if target:
        duels += await overloaded(targets, servers, duels, label)
    for duel in duels:
        await duel.close()


def on_idle_server(targets):
    with site() as new_server, new_server() as server, bare_relay() as relay:
        asyncio.run(idle(targets, server, relay))


def on_sqlite(targets):
    with site() as new_server, new_server() as server:
        asyncio.run(loaded(targets, [server], "SQLite", (200, 400), 400))


def on_postgresql(targets, processes):
    with Services() as services, site(**services.environment) as new_server, ExitStack() as running:
        servers = [running.enter_context(new_server()) for _ in range(processes)]
        label = f"PostgreSQL and Redis, {processes} process{'es' * (processes > 1)}"
        counts, target = ((300,), 300) if processes > 1 else ((150,), None)
        asyncio.run(loaded(targets, servers, label, counts, target))


def at_scale(targets):
    with site():
        from tests.load.scale import Crowd

        crowd, copies = Crowd(), []
        for matches in (100_000, 1_000_000):
            crowd.grow_to(matches)
            copies.append(crowd.keep_copy())
        measured = crowd.measure(copies)
    for page, (queries, small) in measured[0].items():
        later, large = measured[1][page]
        figure = f"{page} {queries} and {later} queries, {small:.1f} and {large:.1f} ms"
        targets.check(figure, "the same, at most 1.5×", queries == later and large <= 1.5 * small)


def puzzles(targets):
    with site() as new_server, new_server() as server:
        from tests.load import puzzle_scale

        solver, session = new_member()
        for size in ("the shipped puzzles", "100,000 puzzles and a million attempts"):
            asked, answered, moved = puzzle_scale.measure(server.port, session, PRACTICE)
            figure = f"With {size}: the next {asked:.1f} ms, its answer {answered:.1f} ms"
            targets.check(figure, f"the next within a solo move, {moved:.1f} ms", asked <= moved)
            if size.startswith("the shipped"):
                puzzle_scale.grow(solver)


async def between_moves(targets, server):
    from tests.load.open_pages import EVERY_SECONDS, keep_asking

    async def share_of_a_core():
        start = cpu_seconds([server])
        await asyncio.sleep(3 * EVERY_SECONDS)
        return (cpu_seconds([server]) - start) / (3 * EVERY_SECONDS)

    members, answers = [new_member() for _ in range(OPEN_PAGES)], []
    alone = await share_of_a_core()
    pages = [asyncio.create_task(keep_asking(server.port, *each, answers)) for each in members]
    await asyncio.sleep(EVERY_SECONDS)
    added = await share_of_a_core() - alone
    each = 1000 * added / len(pages)
    figure = f"{len(pages):,} open pages: {added:.0%} of a core, {each:.2f} ms a second each"
    figure += f", {answers.count(False)} of {len(answers):,} unanswered"
    targets.check(figure, "under 0.15 ms, none", each < 0.15 and answers and all(answers))


def solo_players(targets):
    with site() as new_server, new_server() as server:
        asyncio.run(between_moves(targets, server))


def event(targets, processes):
    with ExitStack() as running:
        settings = running.enter_context(Services()).environment if processes > 1 else {}
        new_server = running.enter_context(site(**settings))
        from tests.load.club_night import seconds_to_deal

        ports = [running.enter_context(new_server()).port for _ in range(processes)]
        took = asyncio.run(seconds_to_deal(ports, 64, 6))
    where = "PostgreSQL, two processes" if processes > 1 else "SQLite"
    figure = f"{where}, 64 players: all dealt after {', '.join(f'{each:.2f}' for each in took)} s"
    targets.check(figure, "within 2 s in every round", max(took) <= 2)


PARTS = {
    "idle": on_idle_server,
    "solo": solo_players,
    "sqlite": on_sqlite,
    "one": lambda targets: on_postgresql(targets, 1),
    "two": lambda targets: on_postgresql(targets, 2),
    "event": lambda targets: event(targets, 1),
    "event-two": lambda targets: event(targets, 2),
    "scale": at_scale,
    "puzzles": puzzles,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    if part := parser.parse_args().only:
        targets = Targets()
        raise_file_limit()
        PARTS[part](targets)
        sys.exit(targets.exit_status)
    command = [sys.executable, "-m", "tests.load.bench", "--only"]
    sys.exit(int(any([subprocess.call([*command, part]) for part in PARTS])))  # noqa: C419
