"""Simulated hardware: a standard controller, and fingers on a touch screen."""

PAD_SCRIPT = """
window.pad = {
  mapping: "standard",
  axes: [0, 0],
  buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
};
navigator.getGamepads = () => [null, sessionStorage.unplugged ? null : window.pad];
window.nextPoll = () => new Promise(requestAnimationFrame);
"""

BUTTONS = {"A": 0, "B": 1, "X": 2, "Y": 3, "LB": 4, "RB": 5, "RT": 7, "Back": 8, "Start": 9}
BUTTONS |= {"RS": 11, "Up": 12, "Down": 13, "Left": 14, "Right": 15}


class Pad:
    def __init__(self, visitor):
        self.visitor = visitor
        self.page = visitor.page

    def press(self, *names):
        # The pad reads as released from the next poll on, however slow the machine is.
        self.page.evaluate(
            """async (buttons) => {
              for (const at of buttons) {
                let unread = true;
                pad.buttons[at] = { get pressed() { return unread && !(unread = false); } };
                await nextPoll();
                await nextPoll();
              }
            }""",
            [BUTTONS[name] for name in names],
        )

    def leave_by(self, name):
        with self.page.expect_navigation():
            self.page.evaluate("at => { pad.buttons[at] = { pressed: true } }", BUTTONS[name])
        self.visitor.ready()

    def hold(self, name, pressed=True):
        self.page.evaluate(
            "([at, pressed]) => { pad.buttons[at] = { pressed } }", [BUTTONS[name], pressed]
        )

    def lean(self, x, y):
        self.page.evaluate("axes => { pad.axes = axes; return nextPoll() }", [x, y])

    def plug(self, plugged):
        self.page.evaluate(
            """(plugged) => {
              sessionStorage.unplugged = plugged ? "" : "yes";
              dispatchEvent(new Event(plugged ? "gamepadconnected" : "gamepaddisconnected"));
              return nextPoll();
            }""",
            plugged,
        )

    def steer_to(self, target):
        """Presses towards the target until it has the focus."""
        for _ in range(30):
            way = target.evaluate(
                """(target) => {
                  if (target === document.activeElement) return null;
                  const a = document.activeElement.getBoundingClientRect();
                  const b = target.getBoundingClientRect();
                  if (b.top >= a.bottom - 4) return "Down";
                  if (b.bottom <= a.top + 4) return "Up";
                  return b.left > a.left ? "Right" : "Left";
                }"""
            )
            if not way:
                return
            self.press(way)
        raise AssertionError(f"The pad cannot reach {target}")


class Fingers:
    def __init__(self, visitor):
        self.visitor = visitor
        self._session = visitor.context.new_cdp_session(visitor.page)

    def centre(self, cell):
        box = self.visitor.cell(cell).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def send(self, kind, points):
        touches = [{"x": x, "y": y, "id": at} for at, (x, y) in enumerate(points)]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def slide(self, *paths, steps=4):
        """Each path is one finger's start and end."""
        for step in range(steps + 1):
            share = step / steps
            points = [(a + (c - a) * share, b + (d - b) * share) for (a, b), (c, d) in paths]
            self.send("touchMove" if step else "touchStart", points)
        # A finger that lifts while moving flings, and the browser then swallows the next tap.
        self.visitor.page.wait_for_timeout(150)
        self.send("touchEnd", [])


def walk(visitor, end, width, walls=()):
    """The directions that take the cursor to a cell."""
    area = visitor["[role=gridcell]"].count()
    routes = {visitor.cursor(): []}
    for cell in (queue := list(routes)):
        for way, dx, dy in (("Up", 0, -1), ("Down", 0, 1), ("Left", -1, 0), ("Right", 1, 0)):
            line = [(cell % width + dx * n, cell // width + dy * n) for n in range(1, area)]
            cells = [y * width + x for x, y in line if 0 <= x < width and 0 <= y < area // width]
            to = next((other for other in cells if other not in walls), cell)
            if to not in routes:
                routes[to] = [*routes[cell], way]
                queue.append(to)
    return routes[end]
