from argparse import ArgumentParser
from typing import Any

import django
from django.core.management import CommandError, call_command
from django.db.models import QuerySet

from campaign.content.packs import export_pack, over_the_limits
from campaign.management.packs import PackCommand
from campaign.quests import solutions, solver
from campaign.quests.models import Quest
from game.tools.arguments import positive
from game.tools.parallel import on_all_cores


def _check(job: tuple[solutions.QuestCopy, int]) -> list[solver.Report]:
    return solver.check(*job)


class Command(PackCommand):
    help = "Move MiniQuests between sites, and check that their medals can be earned."

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = self.add_pack_actions(parser, "quest")
        for name, seconds, about in (
            ("check", 3, "attempt each quest; exit 1 if a medal has no known solution"),
            ("solve", 30, "find solutions for the medals that have none that works"),
        ):
            action = actions.add_parser(name, help=about)
            action.add_argument("ids", nargs="*", help="default: every published quest")
            action.add_argument("--seconds", type=positive, default=seconds, help="for each quest")

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("prepare", verbosity=0)
        if options["action"] == "import":
            self.import_pack(options["file"], options["dry_run"])
        elif options["action"] == "export":
            self._export(list(_named(options["ids"])))
        else:
            quests = _named(options["ids"])
            chosen = quests if options["ids"] else quests.filter(status=Quest.Status.PUBLISHED)
            self._check(list(chosen), options["seconds"], options["action"] == "solve")

    def _export(self, quests: list[Quest]) -> None:
        pack = export_pack(quests)
        self.stdout.write(pack, ending="")
        if why := over_the_limits(pack, len(quests)):
            advice = "Name fewer quests, or export in the admin, which offers parts."
            self.stderr.write(f"This pack cannot be imported as it is. {why} {advice}")

    def _check(self, quests: list[Quest], seconds: int, only_unsolved: bool) -> None:
        work = []
        for quest in quests:
            if medals := solutions.unsolved(quest) if only_unsolved else list(quest.medals.all()):
                brief = solutions.QuestCopy.of(quest)
                work.append((brief._replace(challenges=[m.challenge for m in medals]), medals))
        jobs = [(brief, seconds) for brief, _ in work]
        checked = on_all_cores(_check, jobs, "Attempting", django.setup) if jobs else []
        unsolved = 0
        for (brief, medals), reports in zip(work, checked, strict=True):
            self.stdout.write(medals[0].quest.slug)
            for medal, report in zip(medals, reports, strict=True):
                is_solved = solutions.offer(brief, medal, report.solution)
                unsolved += not is_solved
                self.stdout.write(
                    f"  {medal.get_rank_display():8}{medal.title:28} earned in {report.earned} of "
                    f"{report.attempts}{'' if is_solved else ', NO KNOWN SOLUTION'}"
                )
        if unsolved:
            raise CommandError(f"Medals with no known solution: {unsolved}.")
        self.stdout.write("Every medal has a solution.")


def _named(ids: list[str]) -> QuerySet[Quest]:
    ids = [each.lower() for each in ids]
    quests = Quest.objects.filter(slug__in=ids) if ids else Quest.objects.all()
    if unknown := set(ids) - set(quests.values_list("slug", flat=True)):
        raise CommandError(f"No quest has the id {', '.join(sorted(unknown))}.")
    return quests
