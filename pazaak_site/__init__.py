"""Settings, URLs, the `pazaak` command, and the pages that draw on several apps."""

import os

from game.compat.forwarding import forward
from pazaak_site.compat import OLD_PATHS

# The evaluator's matrices are small. More threads would only fight the site's own for the cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
forward(OLD_PATHS)
