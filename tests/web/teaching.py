"""A club on the test's site, and the calls that its page makes."""

from tests.records.playing import BOARD
from tests.web.racing import DEAL, Race


class Club:
    def __init__(self, site, *names, teacher=None, title="Form 4"):
        self.site, self.teacher = site, teacher or site.browser()
        made = self.teacher.call("clubs", title=title, members=names)
        self.code, self.path = made["code"], f"clubs/{made['code']}"
        self.keys = {it["name"]: it["key"] for it in made["members"]}

    def sit(self, name, browser=None):
        """Types this pupil's key, into a new browser unless one is given."""
        browser = browser or self.site.browser()
        browser.call(f"{self.path}/join", key=self.keys[name])
        return browser

    def join(self, name):
        """Someone who comes as their own player."""
        browser, was_locked = self.site.browser(), self.read()["locked"]
        self.call("lock", locked=False)
        browser.call(f"{self.path}/join", name=name)
        self.call("lock", locked=was_locked)
        return browser

    def second_teacher(self, name=None):
        browser = self.site.browser()
        browser.call(f"{self.path}/teach", **self.call("invite"), name=name)
        return browser

    def call(self, action, **body):
        return self.teacher.call(f"{self.path}/{action}", **body)

    def refusal(self, action, browser=None, **body):
        return (browser or self.teacher).refusal(f"{self.path}/{action}", **body)

    def read(self, browser=None, **query):
        return (browser or self.teacher).read(self.path, **query)

    def points(self, browser=None, **query):
        return {it["name"]: it["points"] for it in self.read(browser, **query)["season"]}

    def give_set(self, *puzzles, **more):
        body = {"title": "Week 1", "puzzles": puzzles or [BOARD], "club": self.code} | more
        return f"sets/{self.teacher.call('sets', **body)['id']}"

    def give_race(self):
        return Race(self.site, host=self.teacher, deal=DEAL, club=self.code)
