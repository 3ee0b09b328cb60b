import logging


class WithoutTraceback(logging.Filter):
    """While Redis is down, its channel layer would print the same traceback every second."""

    def filter(self, record: logging.LogRecord) -> bool:
        if record.exc_info:
            record.msg, record.args = "%s: %r", (record.getMessage(), record.exc_info[1])
            record.exc_info = None
        return True


class NamingTheSiteUrl(logging.Filter):
    """Django's advice about a name that it does not know is for settings that a host cannot set."""

    def filter(self, record: logging.LogRecord) -> bool:
        message = record.getMessage()
        if "HTTP_HOST" in message or "Origin checking failed" in message:
            fault = message.partition(" You may need to add")[0]
            advice = "If that is this site's public address, set PAZAAK_SITE_URL to it."
            record.msg, record.args, record.exc_info = "%s %s", (fault, advice), None
        return True
