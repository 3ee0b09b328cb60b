"""Stored jobs: their bounds, their pages, and what becomes of them when a worker dies."""

import pytest
from django.db import connection
from django.http import HttpResponse
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.rate_limits import RateLimitedError
from game.jobs import queue, runner
from game.jobs.kinds import Kind, register
from game.jobs.models import Job
from game.jobs.worker import Worker
from game.practice import actions as practice
from game.review.models import Review
from game.review.stored import review_version
from tests.support.factories import at_once, make_member, play_out
from tests.support.live import ago, signed_in


@register
class Invert(Kind):
    name, title, most_seconds = "invert", "Inverting", 60

    def run(self, job):
        return 1 / int(job.key)

    def respond(self, request, job):
        return HttpResponse(f"It is {job.result}.")


def claim():
    return queue.claim(queue.claimable())


def test_a_jobs_page_shows_progress_and_then_the_result_to_its_owner_alone(client, member):
    queue.add(Invert, 2)
    address = queue.add(Invert, 4, member).get_absolute_url()
    assert "Waiting behind 1 other." in client.get(address).text
    queue.perform(claim())
    job = claim()
    job.report(40)
    queue.renew(job)
    assert "Working on it: 40%." in client.get(address).text
    queue.perform(job)
    assert client.get(address, headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    assert [client.get(address).text for _ in range(2)] == ["It is 0.25."] * 2
    assert {c.get(address).status_code for c in (Client(), signed_in(make_member("malak")))} == {
        404
    }
    Job.objects.update(finished_at=ago(3601))
    queue.prune_jobs()
    assert "No longer kept" in client.get(address).text


def test_asking_twice_at_once_makes_one_job_and_one_worker_gets_it(transactional_db):
    assert len({job.pk for job in at_once(*[lambda: queue.add(Invert, 2)] * 4)}) == 1
    assert sum(map(bool, at_once(*[claim] * 4))) == 1


def test_a_player_and_a_lane_have_only_so_much_waiting(member, monkeypatch):
    monkeypatch.setattr(queue, "MOST_IN_A_LANE", 6)
    for key in range(queue.MOST_FOR_A_PLAYER):
        queue.add(Invert, key, member)
    with pytest.raises(RateLimitedError, match="You have too much"):
        queue.add(Invert, 10, member)
    queue.add(Invert, 11)
    with pytest.raises(RateLimitedError, match="The site has too much"):
        queue.add(Invert, 12)


def test_a_dead_workers_job_is_taken_over_but_not_for_ever(db):
    job = queue.add(Invert, 2)
    for _ in range(queue.MOST_TRIES):
        lost = claim()
        assert (lost.pk, claim()) == (job.pk, None)
        Job.objects.update(held_until=ago(1))
    last = claim()
    queue.perform(lost)
    assert Job.objects.get().status == "running"
    queue.perform(last)
    assert Job.objects.get().status == "failed"


def test_a_job_that_breaks_says_so_and_is_logged(client, db, caplog):
    assert queue.WENT_WRONG in client.get(runner.start(Invert, 0).get_absolute_url()).text
    assert "ZeroDivisionError" in caplog.text


def test_a_job_past_its_time_limit_fails_and_ends_its_worker(transactional_db):
    queue.add(Invert, 2)
    worker = Worker("slow")
    worker.under_way[claim()] = worker.last_busy - 61
    assert not worker._look_after_jobs()
    assert "took over 60 seconds" in Job.objects.get().result


def test_a_review_of_another_version_is_worked_out_again(client, member):
    match = play_out(practice.play_now(member))
    Review.objects.create(match=match, analysis={"a field": "long gone"}, version="1")
    assert client.get(f"{match.get_absolute_url()}review/", follow=True).status_code == 200
    assert Review.objects.get().version == review_version()


def test_a_profiles_figures_take_few_queries_once_they_are_worked_out(client, member):
    for _ in range(3):
        play_out(practice.play_now(member))
    first = client.get("/profile/form/").text
    with CaptureQueriesContext(connection) as queries:
        assert client.get("/profile/form/").text == first
    assert len(queries) <= 4
