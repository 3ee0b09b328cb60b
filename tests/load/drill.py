"""`make drill`: matches go on while servers, Redis and PostgreSQL are killed, stopped and hung."""

import argparse
import asyncio
import random
import re
import signal
import sys
import time
from collections import Counter
from contextlib import suppress
from functools import partial

from game.tools.targets import Targets
from tests.load.clients import (
    NETWORK_TROUBLE,
    Correspondents,
    Duel,
    RefusedError,
    SharedDevice,
    SoloPlayer,
)
from tests.load.site import new_member, new_table, site
from tests.support.services import Services

SEEDED_SITE = [sys.executable, "-m", "tests.support.seeded_site"]
TIME_TO_RECOVER = 60


def wager_in(mode):
    def deal(browser):
        page = browser.request(f"/{mode}/")
        if "out of credits" in page:
            browser.request("/campaign/retry/", {})
        stake = re.search(r'name="stake" value="(\d+)"', page)
        address = browser.request(f"/{mode}/play/", {"stake": stake[1] if stake else 1})
        if not address.startswith("/match/"):
            raise RefusedError("No match was dealt.")
        return address

    return deal


async def keep_playing(player):
    while True:
        with suppress(*NETWORK_TROUBLE):
            if isinstance(player, Duel | Correspondents):
                await asyncio.wait_for(player.step(), 5)
            else:
                await asyncio.to_thread(player.step)
        await asyncio.sleep(0.12)


async def everyone_moves_again(players):
    made = [len(player.acknowledged) for player in players]
    async with asyncio.timeout(TIME_TO_RECOVER):
        while any(len(p.acknowledged) <= count for p, count in zip(players, made, strict=True)):
            await asyncio.sleep(0.1)


async def drill(targets, services, servers, count, dice):
    from tests.load import club_night

    ports = [server.port for server in servers]
    event, sessions = club_night.new_event(7, swiss_rounds=min(max(count // 2, 1), 15), clock=120)
    in_event = []
    attending = [
        asyncio.create_task(club_night.attend(ports[number % 2], session, event, in_event))
        for number, session in enumerate(sessions)
    ]
    players = [Duel(ports, *new_table()) for _ in range(4)]
    players += [
        SoloPlayer(port, new_member()[1], wager_in(mode))
        for port in ports
        for mode in ("campaign", "highscore")
    ]
    pairs = [(new_member(), new_member()) for _ in range(12)]
    players += [Correspondents(ports, pairs), SharedDevice(ports[0], new_member()[1])]
    playing = [asyncio.create_task(keep_playing(player)) for player in players]

    def hang(send):
        def wake():
            time.sleep(dice.uniform(1, 6))
            send(signal.SIGCONT)

        return lambda: send(signal.SIGSTOP), wake

    def stop_gently(server):
        began = time.monotonic()
        stops.append((server.stop(), time.monotonic() - began))

    faults = {
        "server killed": lambda: ((server := dice.choice(servers)).kill, server.start),
        "server stopped": lambda: (partial(stop_gently, one := dice.choice(servers)), one.start),
        "Redis killed": lambda: (services.stop_redis, services.start_redis),
        "Redis hung": lambda: hang(services.redis.send_signal),
        "PostgreSQL killed": lambda: (services.stop_postgres, services.start_postgres),
        "PostgreSQL hung": lambda: hang(services.signal_postgres),
    }
    plan, slowest, stops = [[*faults][number % len(faults)] for number in range(count)], {}, []
    dice.shuffle(plan)
    await everyone_moves_again(players)
    for fault in plan:
        await asyncio.sleep(dice.random())
        stop, start = faults[fault]()
        await asyncio.to_thread(stop)
        await asyncio.sleep(dice.random())
        await asyncio.to_thread(start)
        began = time.monotonic()
        await everyone_moves_again(players)
        slowest[fault] = max(slowest.get(fault, 0), time.monotonic() - began)
    for task in playing:
        task.cancel()
    for player in players:
        if isinstance(player, Duel):
            await player.close()
    await club_night.until_over(ports[0], event, 30 * event.swiss_rounds)
    for task in attending:
        task.cancel()
    await asyncio.sleep(1)
    for fault, times in sorted(Counter(plan).items()):
        print(f"       {fault}, {times} times: slowest recovery {slowest[fault]:.1f} s")
    if stops:
        failed, longest = sum(status != 0 for status, _ in stops), max(took for _, took in stops)
        figure = f"Stops that failed: {failed}, and the longest took {longest:.1f} s"
        targets.check(figure, "none, under 10", not failed and longest < 10)
    return [move for player in players for move in player.acknowledged] + in_event


def audit_slow_matches(targets, stored):
    from accounts.models import Notice
    from game.challenges.models import Offer

    def is_told_rightly(match):
        told = dict(Notice.objects.filter(subject=match.code).values_list("player", "kind"))
        ids, turn = (match.player0_id, match.player1_id), match.game.state.turn
        if match.ending:
            return told == dict.fromkeys(ids, "slow result")
        to_move = [player for player, kind in told.items() if kind == "slow turn"]
        return to_move == [ids[turn]] and match.slow.turn == turn

    slow = [match for match in stored if match.is_slow]
    wrong = sum(not is_told_rightly(match) for match in slow)
    figure = f"Slow matches whose inboxes are wrong: {wrong} of {len(slow)}"
    targets.check(figure, "none", slow and not wrong)
    accepted = Offer.objects.filter(status="accepted").count()
    targets.check(f"Challenges accepted: {accepted}", "one for each", accepted == len(slow))


def audit(targets, acknowledged):
    from django.db import connection
    from django.db.models import Sum

    from campaign.credits.models import LedgerEntry, Reason
    from campaign.highscore.models import Run
    from campaign.journey.models import Campaign
    from game import matches
    from game.engine.record import parse_record
    from game.engine.replay import replay
    from game.live.models import RankedResult, SlowStanding, Standing
    from game.models import Match
    from tests.load import club_night
    from tests.support.factories import play_out

    connection.close()
    connection.close_pool()
    stored = Match.objects.in_bulk(field_name="code")
    moves = {code: iter(match.moves.split()) for code, match in stored.items()}
    lost = [a for a in acknowledged if stored[a[0]].version < a[1] or a[2] not in moves[a[0]]]
    targets.check(
        f"Acknowledged moves missing: {len(lost)} of {len(acknowledged):,}", "none", not lost
    )

    forfeits = sum(match.ending not in ("", "played") for match in stored.values())
    targets.check(f"Matches lost to a clock or a connection: {forfeits}", "none", not forfeits)
    audit_slow_matches(targets, stored.values())
    club_night.audit(targets)
    finished = [play_out(match) for match in stored.values()]
    wrong = sum(replay(parse_record(matches.record_of(m))).winner != m.winner for m in finished)
    targets.check(
        f"Matches that do not finish and replay: {wrong} of {len(finished)}", "none", not wrong
    )

    accounts = [*Campaign.objects.all(), *Run.objects.all()]
    sums = [
        account.ledger.aggregate(c=Sum("amount"), p=Sum("purse_amount")) for account in accounts
    ]
    off = sum(
        (s["c"], s["p"]) != (a.credits, getattr(a, "purse", 0))
        for a, s in zip(accounts, sums, strict=True)
    )
    targets.check(f"Ledgers that do not add up: {off} of {len(accounts)}", "none", not off)

    wagered = [match for match in finished if match.stake]
    mispaid = 0
    for match in wagered:
        # The match that passes a level may have a prize in the ledger too.
        entries = LedgerEntry.objects.filter(match=match).exclude(reason=Reason.PRIZE)
        paid = sorted(entries.values_list("amount", flat=True))
        if paid != [-match.stake, 2 * match.stake * (match.winner == 0)]:
            mispaid += 1
            print(f"       {match}, for {match.stake}, won by seat {match.winner}: {paid}")
    targets.check(f"Wagers not paid exactly once: {mispaid} of {len(wagered)}", "none", not mispaid)
    wins = Counter((m.player0_id, m.player1_id)[m.winner] for m in finished if "ranked" in m.mode)
    counted = Counter(RankedResult.objects.values_list("winner", flat=True))
    slow = Counter(dict(SlowStanding.objects.values_list("player", "wins")))
    misrated = sum(
        not s.wins + slow[s.pk] == s.level_wins == counted[s.pk] == min(wins[s.pk], 3)
        for s in Standing.objects.all()
    )
    targets.check(f"Players not rated exactly once a win: {misrated}", "none", not misrated)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=51)
    parser.add_argument("--seed", type=int, default=1)
    options, targets = parser.parse_args(), Targets()
    settings = {"DJANGO_SETTINGS_MODULE": "pazaak_site.settings", "SECONDS_BETWEEN_ROUNDS": "1"}
    with Services() as services, site(**services.environment, **settings) as new_server:
        with new_server(SEEDED_SITE) as first, new_server(SEEDED_SITE) as second:
            moves = asyncio.run(
                drill(
                    targets, services, [first, second], options.faults, random.Random(options.seed)
                )
            )
        audit(targets, moves)
    sys.exit(targets.exit_status)
