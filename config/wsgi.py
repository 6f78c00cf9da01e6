import ctypes
import platform

from django.core.wsgi import get_wsgi_application

from config.cli import configure_environment

_M_MMAP_THRESHOLD = -3

if platform.libc_ver()[0] == "glibc":
    # Left to tune itself, glibc keeps the 50 MB that a painting used for as long as we live.
    ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 256 * 1024)

configure_environment()
application = get_wsgi_application()
