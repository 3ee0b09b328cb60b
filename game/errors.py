"""Why a request was not carried out. Plain Python, so that code with no database can raise them."""


class RefusedError(Exception):
    """A request that cannot be granted. The message tells the player why."""


class StaleMoveError(Exception):
    """The match is no longer at the version that the request was made for."""
