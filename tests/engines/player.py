"""A player in a browser that Selenium drives. Every key and click is a real one."""

from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_S = 30


class Player:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def until(self, condition, failure):
        wait = WebDriverWait(self.driver, PATIENCE_S, 0.05, [StaleElementReferenceException])
        return wait.until(lambda _: condition(), failure)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def see(self, selector, text=""):
        """Waits for a visible element that holds this text."""

        def shown():
            visible = (each for each in self.all(selector) if each.is_displayed())
            # WebKit's driver leaves names, which are in <bdi>, out of `text`.
            return next((it for it in visible if text in it.get_property("innerText")), None)

        return self.until(shown, f"No {selector} shows {text!r}.")

    def press(self, selector, text=""):
        self.see(selector, text).click()

    def go(self, path):
        self.driver.get(f"{self.url}/{path}")
        assert not self.all("html.old"), "The browser is taken for too old."

    def start(self, reference):
        self.go(reference)
        self.press("#cover-start")
        self.see("[role=grid]")

    def keys(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def mouse(self):
        return ActionChains(self.driver, duration=0)

    def cell(self, index):
        return self.all("[role=gridcell]")[index]

    def expect_marks(self, marks):
        """The board as text: numbers, `#` for dark, `o` for a dot and `.` for empty."""
        read = """return [...document.querySelectorAll("[role=gridcell]")].map(cell =>
            cell.matches(".dark") ? "#" : cell.matches(".dot") ? "o" : cell.textContent || ".")"""
        wanted = list(marks.replace(" ", ""))
        self.until(lambda: self.driver.execute_script(read) == wanted, f"Not {marks}.")

    def paste(self):
        """What the clipboard holds, pasted into a field that is there only for that."""
        field = self.driver.execute_script(
            """const field = document.createElement("textarea");
            (document.querySelector("dialog:modal") ?? document.body).append(field);
            field.focus();
            return field;"""
        )
        field.send_keys(Keys.CONTROL, "v")
        text = self.until(lambda: field.get_property("value"), "Nothing was pasted.")
        self.driver.execute_script("arguments[0].remove()", field)
        return text
