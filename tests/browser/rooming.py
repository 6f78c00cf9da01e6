"""Rooms in real browsers, one profile for each device."""

from playwright.sync_api import expect


def invite(page, mode="race", name="Asha"):
    """Returns the room's address."""
    page.goto(f"/rooms/?mode={mode}")
    page.fill("[name=name]", name)
    page.get_by_role("button", name="Invite", exact=True).click()
    page.wait_for_url("**/rooms/*/")
    return page.url


def join(page, address, name):
    page.goto(address)
    page.fill("[name=name]", name)
    page.get_by_role("button", name="Join", exact=True).click()
    expect(page.locator("#room")).to_be_attached()


def start(host, *guests):
    host.get_by_role("button", name="Start", exact=True).click()
    for page in (host, *guests):
        expect(page.locator("#table")).to_be_visible()
        page.wait_for_load_state("load")
