"""The manifest, the service worker and the offline page, on a real server that comes and goes."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from config.benchmarks.site import wait_until
from tests.browser.driving import assert_sound_page, take_turn
from tests.shortcuts.sites import warm_site

WORKER_IS_READY = """async () => {
  const { active } = await navigator.serviceWorker.ready;
  while (active.state !== "activated") await new Promise((done) => (active.onstatechange = done));
}"""
KEPT = """async () => {
  const kept = {};
  for (const name of await caches.keys()) {
    const requests = await (await caches.open(name)).keys();
    kept[name] = requests.map(({ url }) => new URL(url).pathname);
  }
  return kept;
}"""


@pytest.fixture
def site(tmp_path):
    return warm_site(tmp_path, {"MOKSHA_REQUEST_LOG": "1"})


@pytest.fixture
def page(new_page, site):
    return new_page(320, 568, base_url=f"http://127.0.0.1:{site.port}", service_workers="allow")


def visit(page):
    page.goto("/privacy/")
    page.evaluate(WORKER_IS_READY)


def wait_for_deletion(page, cache):
    """Not by KEPT: it opens each cache, which makes anew one that has just been deleted."""
    wait_until(lambda: cache not in page.evaluate("caches.keys()"), "the old cache to go")


def play(page):
    page.goto("/?board=meadow")
    page.get_by_role("button", name="Play", exact=True).click()
    page.wait_for_url("**/games/**")


def sign_up(page):
    page.goto("/accounts/signup/")
    page.fill("[name=username]", "asha")
    page.fill("[name=password1]", "lotus-ladder")
    page.get_by_role("button", name="Sign up").click()
    page.wait_for_url("**/stats/")


def expect_offline(page):
    expect(page.get_by_role("heading", name="No connection")).to_be_visible()


@contextmanager
def failing_proxy(port):
    """It lets a form through, and then has lost the site behind it."""

    class Proxy(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(302)
            self.send_header("Location", "/rules/")
            self.end_headers()

        def do_GET(self):
            self.send_error(502)

        def do_HEAD(self):
            self.send_error(502)

    with ThreadingHTTPServer(("127.0.0.1", port), Proxy) as proxy:
        threading.Thread(target=proxy.serve_forever).start()
        try:
            yield
        finally:
            proxy.shutdown()


def test_chromium_would_install_it(new_page, whole_browser, site):
    address = f"http://127.0.0.1:{site.port}"
    page = new_page(browser=whole_browser, base_url=address, service_workers="allow")

    def objections(path):
        page.goto(path)
        found = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        # Every profile that Playwright opens is a private one.
        return {error["errorId"] for error in found["installabilityErrors"]} - {"in-incognito"}

    with site.serving():
        assert objections("/") == set()
        assert objections("/admin/login/") == {"no-manifest"}


def test_the_manifest_and_the_offline_page_follow_a_chosen_language(page, site):
    with site.serving():
        visit(page)
        [english] = page.evaluate(KEPT)
        page.get_by_role("link", name="Language").click()
        page.get_by_role("button", name="Svenska").click()
        page.wait_for_url("**/privacy/")
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert '"lang": "sv"' in manifest["data"]
        wait_for_deletion(page, english)
    page.goto("/rules/")
    expect(page.locator("html[lang=sv] .offline")).to_be_visible()


def test_a_game_comes_back_unaided_when_the_server_does(page, site):
    with site.serving():
        visit(page)
        play(page)
        take_turn(page)
        address, lines = f"{page.url}?from=here#main", page.locator("#log li").count()
        page.goto("/privacy/")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    failed = []
    page.on("requestfailed", lambda request: failed.append(request.url))
    reply = page.goto(address)
    expect_offline(page)
    assert "script-src 'self'" in reply.headers["content-security-policy"]
    assert_sound_page(page)
    assert [url for url in failed if "/static/" in url] == []
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    # It must outlast a try that fails.
    page.wait_for_event("requestfailed", lambda request: request.method == "HEAD")

    with site.serving():
        expect(page.locator("#log li")).to_have_count(lines)
        assert page.url == address
        page.wait_for_load_state("load")
        take_turn(page)


def test_it_covers_for_a_proxy_and_sends_no_form_again(page, site):
    with site.serving():
        visit(page)
        page.goto("/?board=meadow")
    with failing_proxy(site.port):
        page.get_by_role("button", name="Play", exact=True).click()
        expect_offline(page)
    with site.serving():
        expect(page.locator("h1")).to_have_text("How to play")
    assert "POST" not in site.log.read_text()


def test_only_pages_pass_through_the_worker_and_none_is_kept(page, site):
    replies = []
    with site.serving():
        visit(page)
        kept_for_a_stranger = page.evaluate(KEPT)
        page.on("response", lambda reply: replies.append(reply))
        sign_up(page)
        play(page)
        take_turn(page)
        page.goto("/privacy/")
        with page.expect_download():
            page.click("[href$='data.json']")
        page.goto("/accounts/")
        assert page.evaluate(KEPT) == kept_for_a_stranger

        page.get_by_role("button", name="Sign out").click()
        page.wait_for_url(lambda url: "accounts" not in url)
        page.go_back()
        expect(page.locator("[name=password]")).to_be_visible()

    [files] = kept_for_a_stranger.values()
    assert {path.split("/")[1] for path in files} == {"static"}
    handled = [reply.request for reply in replies if reply.from_service_worker]
    assert {(sent.method, sent.resource_type) for sent in handled} == {("GET", "document")}
    assert not any(sent.url.endswith(".json") for sent in handled)
    # A preload that the worker left unused would be a second request.
    log = site.log.read_text()
    assert (log.count("GET /accounts/signup/ "), log.count("GET /accounts/data.json ")) == (1, 1)


def test_a_new_release_takes_over_with_no_tab_closed(page, site):
    with site.serving():
        visit(page)
        page.reload()
        [old_cache] = page.evaluate(KEPT)

    (site.folder / "more").mkdir()
    (site.folder / "more/new.css").write_text("p { margin: 0 }")
    (site.folder / "next_release.py").write_text(
        "from config.settings import *\nSTATICFILES_DIRS.append('more')\n"
    )
    site.variables["DJANGO_SETTINGS_MODULE"] = "next_release"
    with site.serving():
        page.goto("/rules/")
        wait_for_deletion(page, old_cache)
        assert any(page.evaluate(KEPT).values())
    page.reload()
    expect_offline(page)


def test_with_debug_on_no_page_is_given_a_kept_file(page, site):
    """Its static files keep their names when they change, so a kept one would be stale."""
    site.variables["MOKSHA_DEBUG"] = "1"
    with site.serving():
        visit(page)
        with page.expect_response("**/static/css/base.css") as styles:
            assert page.goto("/rules/").from_service_worker
        assert not styles.value.from_service_worker
        assert "/static/css/base.css" in next(iter(page.evaluate(KEPT).values()))


@pytest.mark.parametrize(
    "browser_that",
    [
        "delete Navigator.prototype.serviceWorker",
        "navigator.serviceWorker.register = () => Promise.reject(new Error('refused'))",
    ],
    ids=["is on plain HTTP", "refuses workers"],
)
def test_a_page_raises_no_error_without_a_worker(new_page, browser_that):
    page = new_page(service_workers="allow")
    page.add_init_script(browser_that)
    page.goto("/privacy/", wait_until="networkidle")
    assert page.evaluate(KEPT) == {}
    assert page.page_errors() == []
