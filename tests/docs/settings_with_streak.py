from pazaak_site.settings import *  # noqa: F403
from pazaak_site.settings import INSTALLED_APPS

INSTALLED_APPS.append("streak")
