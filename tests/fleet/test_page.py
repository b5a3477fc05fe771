"""The HTML page, in headless Chromium."""

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

from tests.fleet.clones import CI
from tests.rigs.act import program
from tests.support import workflow

FLAGS = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
    "--no-sandbox",  # it does not start as root otherwise, and shows only our own page
)
MARKUP = "</script><img src=x onerror=document.title=1>"


@pytest.fixture
def browser(tmp_path):
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    for flag in (*FLAGS, f"--user-data-dir={tmp_path / 'profile'}"):
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver"))) as driver:
        yield driver


def test_the_grid_sorts_filters_and_opens_onto_the_evidence(fleet, browser, tmp_path):
    fleet.members["billing"].commit({CI: workflow(f"mypy . || echo '{MARKUP}'")})
    page = tmp_path / "fleet.html"
    page.write_text(fleet.run(form="html").out, encoding="utf-8")
    browser.get(page.as_uri())

    def one(selector):
        return browser.find_element(By.CSS_SELECTOR, selector)

    def names():
        return [cell.text for cell in browser.find_elements(By.CSS_SELECTOR, "tbody th")]

    def cells(selector):
        return [cell.text for cell in browser.find_elements(By.CSS_SELECTOR, selector)]

    assert cells("thead button") == ["Repository", "Tests", "Lint", "Format", "Types", "Security"]
    types = "tbody td:nth-child(5)"
    assert cells(f"{types} button") == ["enforced", "advisory", "none found", "enforced"]
    assert cells(f"{types} small") == ["mypy", "mypy", "", "tsc"]
    one(f"{types} button").click()
    assert "mypy ." in one("#evidence").text

    Select(one("#view")).select_by_visible_text("Shared constraints")
    assert names() == ["api", "billing", "docs", "web"]
    one("thead th:nth-child(2) button").click()
    assert names() == ["billing", "api", "web", "docs"]
    Select(one("#status")).select_by_visible_text("enforced")
    assert names() == ["api", "web"]
    Select(one("#status")).select_by_index(0)
    one("#name").send_keys("BILL")
    assert names() == ["billing"]
    one("tbody td button").click()
    assert CI in one("#evidence").text and MARKUP in one("#evidence").text
    assert (browser.title, browser.get_log("browser")) == ("Fleet audit", [])
