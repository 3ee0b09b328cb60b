"""Django's settings. Hosts change them through the environment: see docs/hosting.md."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
from django.conf.locale import LANG_INFO
from django.utils.translation import to_language

from pazaak_site import environment

# Lets annotated classes such as ModelAdmin[Quest] be subscripted when the site runs.
django_stubs_ext.monkeypatch()

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates and static files inside this package; a checkout has them beside it.
ASSETS_DIR = PACKAGE_DIR / "bundled" if (PACKAGE_DIR / "bundled").is_dir() else PACKAGE_DIR.parent
DATA_DIR = environment.data_folder()

DEBUG = environment.flag("PAZAAK_DEBUG")
SECRET_KEY = environment.secret_key(DATA_DIR)
DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# `pazaak serve --lan` sets these two as well.
SITE_URL = environment.site_url()
ON_LAN = False
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *filter(None, [urlsplit(SITE_URL).hostname])]
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
ON_HTTPS = SITE_URL.startswith("https:")
PROXY_COUNT = int(environment.choice("PAZAAK_PROXY_COUNT", list("0123"), str(int(ON_HTTPS))))
if ON_HTTPS:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = urlsplit(SITE_URL).netloc
    SECURE_REDIRECT_EXEMPT = ["^health/$"]
    SECURE_HSTS_SECONDS = 31_536_000
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

REDIS_URL = environment.redis_url()
# Keeps apart two sites that share one Redis.
SITE_PREFIX = f"pazaak-{Path(DATABASES['default']['NAME']).stem}"
CHANNEL_LAYERS: dict[str, Any] = {"default": {"BACKEND": "game.live.layer.OneProcessLayer"}}
# allauth counts failed sign-ins here, so it must have room for all of them.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}
if REDIS_URL:
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "game.live.layer.SharedLayer",
        "CONFIG": {
            "hosts": [{"address": REDIS_URL, "socket_connect_timeout": 1}],
            "prefix": SITE_PREFIX,
        },
    }
    # The database is shared too, and outlasts a Redis restart.
    CACHES["default"]["BACKEND"] = "django.core.cache.backends.db.DatabaseCache"
    CACHES["default"]["LOCATION"] = "pazaak_cache"

ON_SQLITE = "sqlite" in DATABASES["default"]["ENGINE"]
MAX_MATCHES = environment.count("PAZAAK_MAX_MATCHES", 400 if ON_SQLITE else 160)
# Requests are limited to this anyway, and a full disk should not stop one from being read.
FILE_UPLOAD_MAX_MEMORY_SIZE = 5_000_000

# Multiplies the time for which an author's check of a quest or a campaign goes on sampling.
CHECK_LENGTH = 1.0

# Each is one folder: see docs/modes.md.
MODES = [
    "game.practice",
    "game.tutorial",
    "game.live",
    "game.slow",
    "game.challenges",
    "game.one_device",
    "game.events",
    "game.review",
    "game.puzzles",
    "game.dares",
    "campaign.journey",
    "campaign.highscore",
    "campaign.quests",
    "campaign.daily",
    "campaign.rewards",
]
INSTALLED_APPS = [
    "pazaak_site",
    "pazaak_site.club",
    "pazaak_site.moderation",
    "pazaak_site.webhooks",
    *MODES,
    "campaign",
    "campaign.content",
    "campaign.credits",
    "campaign.opponents",
    "campaign.translations",
    "game",
    "game.deck_panel",
    "game.inbox",
    "game.jobs",
    "game.profiles",
    "game.table",
    "accounts",
    "daphne",
    "channels",
    "servestatic",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "adminsortable2",
    "allauth",
    "allauth.account",
    "django_htmx",
    "reversion",
    "template_partials",
]

MIDDLEWARE = [
    "pazaak_site.assets.StaticFilesMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "pazaak_site.languages.LanguageMiddleware",
    "pazaak_site.middleware.OutageMiddleware",
    "pazaak_site.repeats.RepeatsMiddleware",
    "accounts.middleware.KeepSessionCookieMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.middleware.GuestCookieMiddleware",
    "accounts.middleware.MailOutcomeMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "pazaak_site.middleware.RefusalsMiddleware",
]

ROOT_URLCONF = "pazaak_site.urls"
ASGI_APPLICATION = "pazaak_site.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.i18n", "game.templatetags.words"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.players.template_context",
                "pazaak_site.club.views.template_context",
            ],
        },
    }
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "pazaak_site.assets.VersionedStorage"},
}
STATIC_ROOT = DATA_DIR / "static"
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_MAX_AGE = 0 if DEBUG else 86_400

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "object-src": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

AUTH_USER_MODEL = "accounts.Player"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
SESSION_ENGINE = "accounts.sessions"
SESSION_COOKIE_NAME = "pazaak_session"
SESSION_COOKIE_AGE = 366 * 86_400
CSRF_COOKIE_NAME = "pazaak_csrf"

MAIL_CONFIGURED = bool(environment.text("EMAIL_URL"))
MAIL_CARRIER = ""
vars().update(environment.mail())
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = environment.sender()

ACCOUNT_ADAPTER = "pazaak_site.club.adapter.ClubAdapter"
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", *(["email"] if MAIL_CONFIGURED else []), "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "optional" if MAIL_CONFIGURED else "none"
ACCOUNT_EMAIL_SUBJECT_PREFIX = "Pazaak: "
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_NOTIFICATIONS = True
ACCOUNT_FORMS = {"add_email": "accounts.forms.ChangeEmailForm"}
# Sign-up takes an address that is in use like any other. Only one account can confirm it.
ACCOUNT_PREVENT_ENUMERATION = "strict"
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_USERNAME_VALIDATORS = "accounts.names.VALIDATORS"

TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
_KNOWN_LANGUAGES: dict[str, Any] = LANG_INFO
# Each catalogue is a language: see docs/translating.md.
LANGUAGES = [
    (code, _KNOWN_LANGUAGES.get(code, {}).get("name_local", code))
    for code in (
        "en",
        *sorted(to_language(mo.parts[-3]) for mo in LOCALE_PATHS[0].glob("*/*/*.mo")),
    )
]
LANGUAGE_COOKIE_NAME = "pazaak_language"
LANGUAGE_COOKIE_AGE = SESSION_COOKIE_AGE

LOG_LEVEL = environment.choice("PAZAAK_LOG_LEVEL", ["INFO", "WARNING", "ERROR"], "INFO")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {"format": "%(asctime)s %(process)d %(levelname)s %(name)s %(message)s"}
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "filters": {
        "brief": {"()": "pazaak_site.logs.WithoutTraceback"},
        "site_url": {"()": "pazaak_site.logs.NamingTheSiteUrl"},
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "channels_redis.pubsub": {"filters": ["brief"]},
        "django.security.DisallowedHost": {"filters": ["site_url"]},
        "django.security.csrf": {"filters": ["site_url"]},
        "django": {"handlers": [], "level": "WARNING"},
        **{name: {"level": LOG_LEVEL} for name in ("pazaak_site", "campaign", "game", "accounts")},
    },
}
