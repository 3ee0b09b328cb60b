import logging


class WithoutTraceback(logging.Filter):
    """While Redis is down, its channel layer would print the same traceback every second."""

    def filter(self, record: logging.LogRecord) -> bool:
        if record.exc_info:
            record.msg, record.args = "%s: %r", (record.getMessage(), record.exc_info[1])
            record.exc_info = None
        return True
