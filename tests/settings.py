"""The real settings, in a throwaway data folder. TEST_DATABASE_URL runs the suite on PostgreSQL."""

import atexit
import os
import shutil
import tempfile

from config.cli import configure_environment
from config.environment import SITE_VARIABLES

for _name in list(os.environ):
    if _name.startswith(SITE_VARIABLES):
        del os.environ[_name]
os.environ["MOKSHA_DATA_DIR"] = tempfile.mkdtemp(prefix="moksha-tests-")
atexit.register(shutil.rmtree, os.environ["MOKSHA_DATA_DIR"], ignore_errors=True)
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
configure_environment()

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, DATABASES, STORAGES  # noqa: E402

del os.environ["DATABASE_URL"]
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # Threads cannot share a database in memory the way processes share a file.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# The servers in tests/servers use the hashed files.
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
STATIC_ROOT = None
WHITENOISE_AUTOREFRESH = WHITENOISE_USE_FINDERS = True
