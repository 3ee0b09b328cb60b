"""Reporting a benchmark's figures beside their targets."""

import sys


class Targets:
    def __init__(self) -> None:
        self.exit_status = 0

    def check(self, figure: str, target: str, is_met: bool) -> None:
        print(f"{'ok    ' if is_met else 'MISSED'} {figure} (target: {target})", flush=True)
        self.exit_status |= not is_met


def peak_megabytes() -> float:
    import resource  # not on Windows, where only this figure should fail

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)
