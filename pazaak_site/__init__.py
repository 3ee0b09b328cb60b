"""Settings, URLs, the `pazaak` command, and the pages that draw on several apps."""
