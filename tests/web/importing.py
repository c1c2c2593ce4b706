"""An export, sent back as the player's page sends it."""


def import_file(browser, export):
    return browser.call(
        "me/import", attempts=list(map(_past, export["attempts"])), runs=export["runs"]
    )


def _past(attempt):
    label, result = attempt["puzzle"], attempt["result"]
    return attempt | {
        "seed": label["reference"] if label["kind"] == "seed" else None,
        "finish": result and result | {"moves": attempt["moves"]},
    }
