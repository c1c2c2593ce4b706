"""What a teacher and a pupil do on a club's pages."""

from playwright.sync_api import expect


def make_club(teacher, title, pasted):
    """From `/c`, as far as the cards. Returns the club's code and the keys, by name."""
    teacher["[name=heading]"].fill(title)
    teacher["#names"].fill(pasted)
    teacher["#new-club .primary"].click()
    keys = read_cards(teacher)
    return teacher.page.url.rpartition("/")[2], keys


def read_cards(teacher):
    expect(teacher[".cards img"].last).to_be_visible()
    names = teacher[".cards [data-slot=name]"].all_inner_texts()
    return dict(zip(names, teacher[".card-key"].all_inner_texts(), strict=True))


def put_cards_away(teacher):
    teacher["#sheets-done"].click()
    teacher["#confirm-yes"].click()


def keep_recovery_code(teacher):
    teacher["#player-dialog"].get_by_role("button", name="Make a recovery code").click()
    code = teacher["#player-dialog .code"].inner_text()
    # Dismissed, it would be a code that the server expects and nobody has.
    for _ in range(2):
        teacher.keys("Escape")
        expect(teacher["#player-dialog .error"]).to_contain_text("Save this code first")
        expect(teacher["#player-dialog .code"]).to_be_visible()
    expect(teacher["#player-dialog .code"]).to_have_text(code)
    teacher.button("I have saved it").click()
    return code


def card_path(code, key):
    """Where a card's QR code leads."""
    return f"c/{code}#key={key.replace(' ', '')}"


def type_key(desk, key, box="#key"):
    desk[box].fill(key)
    desk[box].press("Enter")


def take_turn(desk, name, key):
    """From any page of the last pupil's, in one press."""
    desk["[data-do=player]:visible"].first.click()
    type_key(desk, key, "#next-key")
    expect_pupil(desk, name)


def expect_pupil(desk, name):
    expect(desk["#club #playing-as"]).to_contain_text(name)


def row_of(teacher, name):
    """In the teacher's grid: the points, and then each assignment, newest first."""
    return teacher["#grid tbody tr"].filter(has_text=name).locator("td")


def all_kept_by(visitor):
    """Whatever a later user of the browser could find."""
    return visitor.page.evaluate(
        """() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }, history.state,
          location.href, document.documentElement.outerHTML])"""
    )
