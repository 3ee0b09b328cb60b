from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.utils.translation import to_locale

FAULTS_SHOWN = 20


class Command(BaseCommand):
    help = "Update and compile the languages' catalogues. `make messages` runs it on a new site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("new", nargs="*", help="the code of a language to begin, such as es")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            from babel import UnknownLocaleError
            from babel.messages.pofile import PoFileError

            from pazaak_site import catalogues
        except ImportError as error:
            raise CommandError("This needs Babel. In a checkout, run `make messages`.") from error
        call_command("prepare", verbosity=0)
        wanted, faults = catalogues.template(), 0
        for locale in sorted({*catalogues.locales(), *map(to_locale, options["new"])}):
            try:
                catalogue = catalogues.read(locale)
            except (PoFileError, UnknownLocaleError, ValueError) as error:
                raise CommandError(f"The catalogue {locale} cannot be read: {error}") from error
            if catalogue.locale is None:
                raise CommandError(f"{locale} is not the code of a language.")
            catalogues.update(catalogue, wanted)
            found = catalogues.faults(catalogues.read(locale), wanted)
            self.stdout.write("\n  ".join([f"{locale}: {len(found)} to do", *found[:FAULTS_SHOWN]]))
            faults += len(found)
        if faults:
            raise CommandError("The catalogues are written, but not yet complete.")
