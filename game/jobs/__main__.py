"""A worker process. The server starts it as `python -m game.jobs LANE`."""

import os
import signal
import sys

import django
from django.conf import settings

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    settings.DATABASES["default"]["OPTIONS"].pop("pool", None)  # so that closing really lets go
    django.setup()
    from game.jobs.worker import Worker

    Worker(sys.argv[1]).serve()
    os._exit(0)  # a job may still be thinking
