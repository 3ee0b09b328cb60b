import re
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.contrib.auth.models import Group
from django.urls import URLResolver, get_resolver

from campaign.daily import actions as daily
from campaign.highscore import actions as highscore
from campaign.highscore.models import Run
from campaign.opponents.models import Opponent, Picture
from campaign.quests.models import Medal, Quest
from game.challenges import actions as challenges
from game.dares import actions as dares
from game.inbox import mail
from game.inbox.models import MailSubscription
from game.jobs import runner
from game.live import actions
from game.models import DAY
from game.one_device import actions as one_device
from game.practice import actions as practice
from game.puzzles.models import Mistake, Puzzle
from game.review.stored import analysis_of
from game.slow import actions as slow
from pazaak_site.club.models import Invitation
from pazaak_site.jobs import DataDownload
from pazaak_site.moderation import sanctions
from tests.support.events import advanced, make_event
from tests.support.factories import (
    end_match,
    make_match,
    make_member,
    make_storyline,
    play_badly,
    play_out,
)
from tests.support.live import seated_table


def _routes(patterns, prefix="/"):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from _routes(pattern.url_patterns, route)
        elif "^" not in route and "(?P" not in route:
            yield route


@pytest.fixture
def world(content, puzzles):
    """A site with something of everything, all the owner's, and an address for every route."""
    owner, author = make_member("owner"), make_member("author")
    author.groups.add(Group.objects.get(name="Authors"))
    finished = play_out(practice.play_now(owner))
    end_match(highscore.start_match(owner, 25), won=False)
    secret, live = practice.play_now(owner), seated_table(owner, make_member("rival"))
    room, quest = actions.open_table(owner, "private"), Quest.objects.get(slug="all-blue")
    story = make_storyline("alike", [{"slug": "alike", "opponent": quest.opponent}])
    analysis_of(play_badly(make_match(owner, finished.game.deal._replace(seed="bad"))))
    daily.puzzle_of(today := daily.todays())
    rival = live.player1
    challenge = challenges.challenge(rival, owner, clock=DAY)
    slow_table = slow.start(owner, rival, challenge)
    shared = one_device.start(
        owner, ("Ann", "Ben"), finished.game.deal._replace(seed="on-one-device")
    )
    mail.subscribe(owner, "http://testserver")
    event = advanced(make_event([owner], filled_to=4)).event
    invitation = Invitation.objects.create()
    sanction = sanctions.impose(author, make_member("cheat").pk, "mute", "Why", lasts=timedelta(1))
    values = {
        "/language/": ["en"],
        "/events/": [event.code],
        "/invitation/": [invitation.token],
        "/moderation/log/": [sanction.pk],
        "/moderation/players/": [sanction.player_id],
        "/players/": ["owner", "rival"],
        "/challenges/": [challenge.code, challenges.offer_to_anyone(rival, clock=DAY).code],
        "/inbox/stop/": [MailSubscription.objects.get().stop_token],
        "/puzzle/": [Puzzle.objects.first().code],
        "/puzzles/theme/": ["tie"],
        "/puzzles/mistakes/": [Mistake.objects.first().pk],
        "/beat/": [dares.make(finished).code],
        "/daily/": [today.day],
        "/admin/game/puzzle/": [Puzzle.objects.first().pk],
        "/match/": [finished.code, secret.code, live.match.code, shared.code],
        "/jobs/": [runner.start(DataDownload, owner.pk, owner).code],
        "/t/": [room.code, live.code, slow_table.code],
        "/quests/": [quest.slug],
        "/learn/": ["double"],
        "/highscore/": [Run.objects.get().pk],
        "/medals/": [owner.pk],
        "/portraits/": [Picture.keep(b"webp").pk],
        "/admin/campaign/quest/solution": [Medal.objects.first().pk],
        "/admin/campaign/quest/": [quest.pk],
        "/admin/campaign/opponent/": [Opponent.objects.first().pk],
        "/admin/campaign/storyline/": [story.pk],
        "/admin/campaign/stage/": [story.stages.first().pk],
        "/campaign/stages/": ["garouk", "the-champ"],
        "/campaigns/": ["alike"],
        "/admin/game/match/": [secret.pk],
        "/admin/accounts/": [owner.pk],
        "/": [1],
    }
    filled_in = (
        re.sub(r"<[^>]+>", str(value), route)
        for route in _routes(get_resolver().url_patterns)
        for value in next(found for start, found in values.items() if route.startswith(start))
    )
    addresses = list(dict.fromkeys(filled_in))
    return SimpleNamespace(**locals())
