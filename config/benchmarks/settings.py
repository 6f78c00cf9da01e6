"""The real settings, with the baseline's address added."""

from config.settings import *  # noqa: F403

ROOT_URLCONF = "config.benchmarks.baseline"
