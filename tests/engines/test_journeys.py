"""The main journeys, in the two engines that tests/browser does not use."""

import time
from io import BytesIO

import pytest
from pypdf import PdfReader
from selenium.webdriver import Keys

from tests.browser.visitor import KURODOKO, YAKAZU, thinking_ms

pytestmark = [
    pytest.mark.slow,
    # Selenium's WebKit driver calls a deprecated part of Selenium.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning"),
]


def test_yakazu_is_solved_by_keys_and_pointer_and_claimed(player):
    player.start(YAKAZU)
    player.keys("2", Keys.RIGHT, "2")
    player.see(".cell.wrong")
    player.keys("z", "1", Keys.DOWN, Keys.LEFT, "3")
    player.expect_marks("#21 .32 ..#")
    for cell, number in [(3, "1"), (6, "2")]:
        player.cell(cell).click()
        player.press("#rail button", number)
    player.expect_marks("#21 132 2.#")
    assert player.see(".cell.equal").value_of_css_property("text-decoration-line") == "underline"

    player.cell(7).click()
    time.sleep(thinking_ms(YAKAZU) / 1000)
    player.keys("1")
    player.see("#claim-name").send_keys("Zoë", Keys.ENTER)
    player.see("#finish-text", "Zoë")
    player.press("#finish-dialog [data-do=records]")
    player.see("#records", "Zoë")


def test_kurodoko_is_solved_by_pointer_and_keys_across_a_reload(player):
    player.start(KURODOKO)
    player.cell(2).click()
    # Not a right click, since WebKit's driver never lets that button go.
    player.keys(Keys.RIGHT, Keys.SPACE)
    player.expect_marks("2.#o .... .7.. 3..4")
    assert "radial-gradient" in player.cell(3).value_of_css_property("background-image")
    player.mouse().click_and_hold(player.cell(5)).move_to_element(
        player.cell(7)
    ).release().perform()
    player.expect_marks("2.#o .### .7.. 3..4")
    player.press("[data-do=undo]")
    player.expect_marks("2.#o .... .7.. 3..4")

    player.driver.refresh()
    player.expect_marks("2.#o .... .7.. 3..4")
    player.cell(4).click()
    player.keys(Keys.DOWN, Keys.DOWN, Keys.RIGHT, Keys.RIGHT, Keys.ENTER)
    player.see("#finish-dialog")
    player.expect_marks("2.#o #... .7.. 3.#4")


def test_a_link_and_an_export_are_copied(player):
    player.start("yakazu/1")
    player.press("[data-do=tools]")
    player.press("#tools-dialog [data-do=share]")
    player.press("#share-copy")
    player.see("#share-status", "Copied")
    assert player.paste() == f"{player.url}/yakazu/1"

    player.press("#share-dialog summary")
    player.press("#export-copy")
    player.see("#share-status", "Copied")
    assert player.paste() == "yakazu/4x4:0a101a4c3101a0"


def test_a_booklet_of_three_sheets_is_a_pdf_of_three_pages(player):
    player.go("kurodoko/print")
    player.see("#sketch-caption", "3 pages")
    # WebKit's driver cannot say where a download goes, so the file is read on its way there.
    player.driver.execute_script(
        """const link = URL.createObjectURL;
        URL.createObjectURL = (file) => link((self.saved = file));"""
    )
    player.press("#download")
    player.press("#confirm-yes")
    player.see("#order-status", "ready")
    pdf = player.driver.execute_script(
        "return saved.arrayBuffer().then((bytes) => [...new Uint8Array(bytes)])"
    )
    assert len(PdfReader(BytesIO(bytes(pdf))).pages) == 3
