"""The playground in real Chromium, against the real service.

Set SUBGOAL_SCREENSHOT to a path to save the README's picture.
"""

import json
import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from typing import Any

import pytest
from playwright.sync_api import Browser, Page, Route, expect, sync_playwright

from benchmarks.processes import Server
from tests.support import need

CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
TIMEOUT_MS = 90_000


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    need(chromium, "chromium")
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.fixture
def page(browser: Browser) -> Iterator[Page]:
    """A page that fails its test on any script error or breach of the content security policy."""
    context = browser.new_context(
        viewport={"width": 1240, "height": 900}, permissions=["clipboard-read", "clipboard-write"]
    )
    page = context.new_page()
    page.set_default_timeout(TIMEOUT_MS)
    crashes: list[str] = []
    console: list[str] = []
    page.on("pageerror", lambda error: crashes.append(str(error)))
    page.on("console", lambda message: console.append(message.text))
    yield page
    context.close()
    assert crashes + [line for line in console if "Content Security Policy" in line] == []


def visit(page: Page, url: str) -> None:
    page.goto(url)
    expect(page.locator("#about")).to_contain_text("household")


def settle(page: Page) -> None:
    expect(page.locator("#results")).to_have_attribute("aria-busy", "false")


def ask(page: Page, instruction: str) -> None:
    page.locator("#instruction").fill(instruction)
    page.locator("#instruction").press("Enter")


def exchange(page: Page, route: str, act: Callable[[], object]) -> tuple[Any, Any]:
    """Do something on the page; return the request that it sent to `route`, and the reply."""
    with page.expect_response(f"**/{route}") as waiting:
        act()
    settle(page)
    return waiting.value.request.post_data_json, waiting.value.json()


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).press("Enter")
    settle(page)


def tick(page: Page, *names: str) -> None:
    for name in names:
        page.get_by_role("checkbox", name=name, exact=True).press("Space")
        settle(page)


def shown_plans(page: Page) -> list[str]:
    rows = page.locator("#plans tr").all()
    return [", ".join(row.locator(".subgoal").all_inner_texts()) + "." for row in rows]


def texts(reply: Any) -> list[str]:
    return [plan["text"] for plan in reply["plans"]]


def test_plans_are_ranked_with_bars_and_the_room_reorders_them(page, server):
    urls: list[str] = []
    page.on("request", lambda request: urls.append(request.url))
    visit(page, server.url)
    _, first = exchange(page, "plan", lambda: ask(page, "Warm up a mug and leave it on the table"))
    assert shown_plans(page) == texts(first)
    widths = page.locator(".bar").evaluate_all("bars => bars.map(bar => bar.offsetWidth)")
    assert widths == sorted(widths, reverse=True)
    assert widths[0] > widths[-1] > 0
    score, confidence = page.locator("#plans tr").first.locator("td").all_inner_texts()[2:]
    assert float(score) == pytest.approx(first["plans"][0]["score"], abs=0.01)
    assert float(confidence.rstrip("%")) == pytest.approx(100 * first["plans"][0]["confidence"], abs=1)

    destinations = [plan["subgoals"][-1]["object"] for plan in first["plans"]]
    other_table = next(name for name in destinations if name.endswith("Table") and name != destinations[0])
    tick(page, "Mug", "Microwave", other_table)
    request, reranked = exchange(page, "rerank", lambda: tick(page, "Nothing else is in the room"))
    assert request["plans"] == first["plans"]
    assert request["state"] == {"objects": ["Mug", "Microwave", other_table], "complete": True}
    assert shown_plans(page) == texts(reranked)
    assert reranked["plans"][0]["subgoals"][-1]["object"] == other_table

    press(page, "Clear")
    assert shown_plans(page) == texts(first)
    assert [url for url in urls if not url.startswith(server.url)] == []

    if path := os.environ.get("SUBGOAL_SCREENSHOT"):
        tick(page, "Mug", "Microwave", other_table)
        page.locator("#objects").evaluate("list => { document.activeElement.blur(); list.scrollTop = 0; }")
        page.screenshot(path=path, full_page=True, animations="disabled")


def test_an_episode_by_keyboard_alone(page, server):
    visit(page, server.url)
    page.keyboard.type("Put the apple in the fridge\n")
    expect(page.locator("#verdict")).to_have_text("Next: pick up apple")
    for _ in range(10):
        if page.locator("#done:focus").count():
            break
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_have_text("Next: put in fridge")
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_have_text("done")
    expect(page.locator("#done")).to_be_disabled()

    press(page, "Undo")
    request, _ = exchange(page, "rerank", lambda: press(page, "Mark failed"))
    assert request["completed"] == [{"action": "Pickup", "object": "Apple"}]
    assert request["failed"] == [{"action": "Put", "object": "Fridge", "at": 1}]
    expect(page.locator("#status")).to_have_text("infeasible")
    expect(page.locator("#verdict")).to_contain_text("Fridge")
    expect(page.locator("#history li")).to_have_text(["done: pick up apple", "failed: put in fridge"])


def test_exhausted_plans_are_replaced(page, server):
    visit(page, server.url)
    page.get_by_label("Plans", exact=True).fill("1")
    _, first = exchange(page, "plan", lambda: ask(page, "Put the book on the table"))
    press(page, "Mark done")
    request, replanned = exchange(page, "plan", lambda: press(page, "Mark failed"))
    assert request["state"] == {"objects": [], "complete": False}
    assert request["completed"] == first["plans"][0]["subgoals"][:1]
    assert shown_plans(page) == texts(replanned) != texts(first)


def test_a_question_is_answered_through_prefer(page, server):
    visit(page, server.url)
    tick(page, "Book", "DeskLamp", "FloorLamp", "Nothing else is in the room")
    _, reply = exchange(page, "rerank", lambda: ask(page, "Look at the book by the light of a lamp"))
    expect(page.locator("#question")).to_have_text(reply["clarify"]["question"])
    option = reply["clarify"]["options"][-1]
    request, answered = exchange(page, "rerank", lambda: press(page, option["label"]))
    assert request["prefer"] == [option["subgoal"]]
    assert option["subgoal"] in answered["plans"][0]["subgoals"]
    expect(page.locator("#clarify")).to_be_hidden()


def test_a_key_unlocks_the_page_and_the_copied_curl_runs(page, keyed_server):
    need(shutil.which("curl"), "curl")
    page.goto(keyed_server.url)
    expect(page.get_by_role("alert")).to_contain_text("API key")
    page.keyboard.type(f"{keyed_server.key}\n")
    expect(page.locator("#about")).to_contain_text("household")
    expect(page.get_by_role("alert")).to_be_hidden()

    instruction = 'Put Sam\'s <b>mug</b> on the "desk" $HOME `true` \\ please!\nThanks'
    request, reply = exchange(page, "plan", lambda: ask(page, instruction))
    assert request["instruction"] == instruction
    assert page.locator("main b").count() == 0
    press(page, "Copy as curl")
    expect(page.locator("#copied")).to_have_text("Copied")
    command = page.evaluate("navigator.clipboard.readText()")
    assert keyed_server.key not in command

    def run(script: str) -> str:
        env = {"PATH": os.environ["PATH"], "SUBGOAL_API_KEY": keyed_server.key}
        return subprocess.run(["sh", "-c", script], env=env, capture_output=True, text=True).stdout

    arguments = run(command.replace("curl", r"printf '%s\n'", 1)).splitlines()
    assert json.loads(arguments[-1]) == request
    assert texts(json.loads(run(command)))[0] == texts(reply)[0]


def test_a_late_reply_does_not_replace_a_newer_one(page, server):
    held: list[Route] = []
    page.route("**/plan", lambda route: held.append(route), times=1)
    visit(page, server.url)
    with page.expect_request("**/plan"):
        ask(page, "Put the apple in the fridge")
    while not held:
        page.wait_for_timeout(10)
    ask(page, "How was your weekend?")
    expect(page.locator("#status")).to_have_text("not_understood")
    held[0].fulfill(status=500, json={"error": {"code": "internal", "message": "late"}})
    page.wait_for_timeout(300)
    assert page.get_by_role("alert").is_hidden()
    assert page.locator("#status").inner_text() == "not_understood"
    expect(page.locator("#done")).to_be_disabled()


def test_a_format_2_robot_without_a_language_model(page, porter):
    with Server(engine="none", domain=porter) as server:
        page.goto(server.url)
        expect(page.locator("#about")).to_contain_text("porter · no language model")
        expect(page.locator("#method option")).to_have_text(["fast"])
        exchange(page, "plan", lambda: ask(page, "lift the blue crate"))
        expect(page.locator("#verdict")).to_have_text("Next: go north bay")
        request, _ = exchange(page, "rerank", lambda: press(page, "Mark done"))
        assert request["completed"][0]["args"] == ["north", "bay"]
        expect(page.locator("#verdict")).to_contain_text("Next: lift crate_2 north")
        exchange(page, "plan", lambda: ask(page, "lift the blue crate in ten minutes"))
        expect(page.locator("#unhandled")).to_contain_text("in ten minutes")


def test_a_refused_request_shows_the_services_message(page, server):
    visit(page, server.url)
    page.get_by_label("Plans", exact=True).fill("1000000")
    _, reply = exchange(page, "plan", lambda: ask(page, "Put the apple in the fridge"))
    expect(page.get_by_role("alert")).to_contain_text(reply["error"]["message"])
    expect(page.locator("#ranking")).to_be_hidden()


def test_the_filter_finds_one_object_in_two_thousand(page, server):
    def enlarge(route: Route) -> None:
        info = route.fetch().json()
        info["domain"]["objects"] = [f"SparePart{number:04}" for number in range(2000)]
        route.fulfill(json=info)

    page.route("**/info", enlarge)
    visit(page, server.url)
    expect(page.locator("#count")).to_contain_text("of 2000 objects; filter")
    page.get_by_label("Filter objects").fill("spare part 1999")
    expect(page.locator("#objects label")).to_have_text(["SparePart1999"])
    tick(page, "SparePart1999")
    page.get_by_label("Filter objects").fill("")
    expect(page.get_by_role("button", name="Remove SparePart1999")).to_be_visible()
