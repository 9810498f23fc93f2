"""The service worker, and the switch for pushes."""

import json

from playwright.sync_api import expect

from tests.devices.service import Subscriber

# Chromium would subscribe with its maker's service.
SUBSCRIBING = """Notification.requestPermission = async () => "granted";
PushManager.prototype.getSubscription = async () => null;
PushManager.prototype.subscribe = async () => ({ toJSON: () => (%s) });"""


def test_the_app_keeps_no_page_and_says_when_it_is_offline(site, new_page, serious_findings):
    page = new_page(390, 664, service_workers="allow", tolerate="503|ERR_INTERNET_DISCONNECTED")
    subscription = Subscriber("https://fcm.googleapis.com/fcm/send/never-used").as_json()
    page.context.add_init_script(SUBSCRIBING % json.dumps(subscription))
    page.goto(f"{site}/tables/new/?game=flanks")
    page.get_by_role("button", name="Create table").click()
    expect(page.get_by_text("works only on this computer")).to_be_visible()
    page.get_by_text("Know when it is your turn").scroll_into_view_if_needed()
    with page.expect_response(lambda answer: answer.status == 204):
        page.get_by_label("Notify me on this device").click()
    page.goto(f"{site}/accounts/settings/")
    expect(page.get_by_label("Notify me on this device")).to_be_checked()

    assert page.evaluate("navigator.serviceWorker.controller.scriptURL").endswith("worker.js")
    assert page.evaluate("caches.keys()") == []
    page.context.set_offline(True)
    page.reload()
    expect(page.get_by_role("heading", name="No connection")).to_be_visible()
    assert serious_findings(page) == []
    page.context.set_offline(False)
    expect(page.get_by_role("heading", name="Settings")).to_be_visible()
    with page.expect_response(lambda answer: answer.status == 204):
        page.get_by_label("Notify me on this device").uncheck()
