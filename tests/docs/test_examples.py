"""The code in the manual runs."""

import re
import runpy
import subprocess
import sys

from campaign.content.packs import import_pack
from campaign.journey.faults import faults_in
from campaign.journey.models import Storyline
from campaign.journey.ways import Ways
from tests.support.server import ROOT, clean_environment


def code_in(page):
    return re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def test_the_engine_example_plays_a_whole_match(tmp_path, capsys):
    (tmp_path / "example.py").write_text(code_in("architecture.md")[0])
    runpy.run_path(str(tmp_path / "example.py"))
    assert re.fullmatch(r"\((3, [012]|[012], 3)\)\n", capsys.readouterr().out)


def test_the_example_campaign_imports_and_has_no_fault(db):
    page = (ROOT / "docs/writing-campaigns.md").read_text()
    import_pack(re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)[0].encode())
    storyline = Storyline.objects.get()
    assert (len(Ways.of(storyline).routes()), faults_in(storyline)) == (2, [])


def test_what_the_page_on_modes_quotes_is_in_the_example():
    example = "".join(file.read_text() for file in (ROOT / "docs/examples/streak").glob("*.py"))
    quoted = code_in("modes.md")[0]
    assert len(quoted) > 200
    assert quoted in example


def test_the_example_mode_joins_the_site_by_one_line(folder):
    site = clean_environment(PAZAAK_DATA_DIR=str(folder), PYTHONPATH=str(ROOT / "docs/examples"))

    def run(*arguments, **more):
        command = [sys.executable, "-m", "pazaak_site", *arguments]
        done = subprocess.run(command, cwd=ROOT, env=site | more, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    steps = (
        "from django.core.management import call_command as command;"
        "command('prepare'); command('makemigrations', 'streak', check=True);"
        "import tests.docs.play_streak"
    )
    played = run("shell", "-c", steps, DJANGO_SETTINGS_MODULE="tests.docs.settings_with_streak")
    assert "It all works." in played
