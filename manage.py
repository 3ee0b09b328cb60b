#!/usr/bin/env python
"""The `pazaak` command, under the name that Django developers expect."""

from pazaak_site.cli import main

if __name__ == "__main__":
    main()
