#!/usr/bin/env python
"""The `moksha` command, under the name that Django's users expect."""

from config.cli import main

if __name__ == "__main__":
    main()
