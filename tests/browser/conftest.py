from posixpath import normpath

import pytest
from django.contrib.staticfiles import finders
from playwright.sync_api import expect, sync_playwright
from whitenoise import WhiteNoise

from game.boards import BUILTIN_SLUGS, builtin_layout
from game.painting import painter
from tests import chromium
from tests.tools import go_without

PATIENCE = 60_000


@pytest.fixture(scope="session", autouse=True)
def _paint_the_home_page_first(_paint_each_board_once):
    """Or the first page would wait for every board, and on a busy machine run out of patience."""
    for slug in BUILTIN_SLUGS:
        painter.paint(builtin_layout(slug))


@pytest.fixture(scope="session", autouse=True)
def _let_browsers_keep_static_files(live_server):
    """As on a real site. Django's test server would be asked for each one again on every page."""
    server = live_server.thread.httpd
    server.RequestHandlerClass.disable_nagle_algorithm = True
    files = WhiteNoise(server.get_app(), max_age=3600)
    for finder in finders.get_finders():
        for name, storage in finder.list([]):
            folder = getattr(storage, "prefix", None) or ""
            files.add_file_to_dictionary(normpath(f"/static/{folder}/{name}"), storage.path(name))
    server.set_app(files)


@pytest.fixture(scope="package")
def playwright(django_db_setup):
    """Not for the whole session, because its event loop would disturb other tests."""
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        expect.set_options(timeout=PATIENCE)
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    with _launched(playwright) as browser:
        yield browser


@pytest.fixture(scope="module")
def whole_browser(playwright):
    with _launched(playwright, whole=True) as browser:
        yield browser


def _launched(playwright, *, whole=False):
    return chromium.launch(playwright, whole=whole) or go_without("Chromium", chromium.ADVICE)


@pytest.fixture
def new_page(browser, live_server, transactional_db):
    """Opens a fresh browser profile. A script error, CSP breach or foreign request fails."""
    contexts, complaints = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            complaints.append(message.text)

    def open_page(width=375, height=667, *, browser=browser, **options):
        # What goes through a service worker dodges `page.route`, and is reported as weightless.
        usual = {"reduced_motion": "reduce", "service_workers": "block"}
        options = usual | {"base_url": live_server.url} | options
        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: complaints.append(str(error.error)))
        context.on("console", note_breach)
        context.on(
            "requestfailed",  # as all do that go elsewhere, because no other name resolves
            lambda sent: sent.url.startswith(options["base_url"]) or complaints.append(sent.url),
        )
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def studio(new_page, admin_client, live_server, plain_paintings):
    """Opens a page of the admin, signed in."""

    def open_page(path, *size, **options):
        page = new_page(*size, **options)
        session = admin_client.cookies["sessionid"].value
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
        page.goto(path)
        return page

    return open_page
