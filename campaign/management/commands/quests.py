from argparse import ArgumentParser
from typing import Any

import django
from django.core.management import CommandError, call_command
from django.db.models import QuerySet

from campaign.content.packs import export_pack, over_the_limits
from campaign.management.packs import PackCommand
from campaign.quests import fairness, solutions, solver
from campaign.quests.models import Quest, Rank
from game.tools.arguments import positive
from game.tools.parallel import on_all_cores


def _check(job: tuple[solutions.QuestCopy, int]) -> list[solver.Report]:
    return solver.check(*job)


def _measure(job: tuple[solutions.QuestCopy, int, int]) -> list[fairness.Rates]:
    return fairness.measure(*job)


class Command(PackCommand):
    help = "Move MiniQuests between sites, and check that their medals can be earned."

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = self.add_pack_actions(parser, "quest")
        fair = actions.add_parser("measure", help="exit 1 if a medal is out of reach, or luck")
        fair.add_argument("ids", nargs="*", help="default: every published quest but the puzzles")
        fair.add_argument("--attempts", type=positive, default=400, help="at each medal")
        fair.add_argument(
            "--first-deal", type=positive, default=1, help="change it for other cards"
        )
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
        elif options["action"] == "measure":
            quests = _named(options["ids"])
            chosen = quests if options["ids"] else quests.filter(status="published", draws="")
            self._measure(list(chosen), options["attempts"], options["first_deal"])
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

    def _measure(self, quests: list[Quest], attempts: int, first: int) -> None:
        jobs = [(solutions.QuestCopy.of(quest), attempts, first) for quest in quests]
        measured = on_all_cores(_measure, jobs, "Attempting", django.setup) if jobs else []
        for quest, medals in zip(quests, measured, strict=True):
            self.stdout.write(f"{quest.slug:38}Going for it  Only winning")
            for medal in medals:
                name = f"{Rank(medal.challenge.rank).label:8}{medal.challenge.title}"
                line = f"  {name:36.36}{medal.sought:12.1%}{medal.unsought:14.1%}  {medal.fault}"
                self.stdout.write(line.rstrip())
        if count := sum(bool(medal.fault) for medals in measured for medal in medals):
            raise CommandError(f"Medals that are out of reach, or a matter of luck: {count}.")
        self.stdout.write("Every medal is within reach, and the best ones reward going for them.")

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
