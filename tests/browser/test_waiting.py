"""The pages that ask someone to wait."""

from playwright.sync_api import expect

from game.jobs import queue
from game.jobs.models import Job
from game.live import actions
from pazaak_site.jobs import DataDownload
from tests.support.browsing import check_page, link, sign_in
from tests.support.factories import make_member
from tests.support.live import Socket, ago, seated_table, signed_in
from tests.support.server import Server


def test_a_jobs_page_shows_its_progress_and_then_the_download(page):
    held = {"status": "running", "percent": 40, "held_until": ago(-600)}
    job = queue.add(DataDownload, "held", make_member("revan"), **held)
    sign_in(page, "revan", f"/accounts/login/?next={job.get_absolute_url()}")
    expect(page.get_by_text("Working on it: 40%.")).to_be_visible()
    check_page(page, "job-waiting")
    Job.objects.update(held_until=ago(1))  # as if its worker had died
    with page.expect_download(timeout=30_000) as download:
        link(page, "Download").click(timeout=30_000)
    assert '"revan"' in download.value.path().read_text()
    check_page(page, "job-done")


def test_a_full_site_keeps_a_new_table_waiting(new_page):
    playing = seated_table(make_member("bastila"), make_member("carth"))
    room = actions.open_table(make_member("revan"), "private")
    with Server.on_test_database(PAZAAK_MAX_MATCHES="1", EMAIL_URL="consolemail://") as site:
        sockets = [Socket(site, playing, signed_in(each)) for each in playing.match.players]
        page = new_page(base_url=site.url)
        sign_in(page, "revan", "/accounts/login/?next=/accounts/email/")
        check_page(page, "change-email")
        with page.expect_websocket() as opened:
            page.goto(room.get_absolute_url())
        opened.value.wait_for_event("framereceived", lambda text: 'id="seats"' in text)
        for each in sockets:  # the site fills while the room is open
            each.beat()
        expect(page.get_by_text("The site is full")).to_be_visible(timeout=20_000)
        check_page(page, "site-full")
        for each in sockets:
            each.connection.close()
        expect(page.get_by_text("The site is full")).to_be_hidden(timeout=20_000)
