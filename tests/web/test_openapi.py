"""schemathesis calls every route in the API's description, seeded and briefly.

`python -m benchmarks.server_fuzz` is the long run.
"""

import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from benchmarks.server_fuzz import PUZZLES, make_real

EXAMPLES = 12


def test_no_request_gets_a_5xx_or_a_reply_that_the_description_does_not_allow(site):
    ada, attempt = site.solve(5000)
    schema = schemathesis.openapi.from_dict(ada.get("/openapi.json").json())
    operations = [found.ok() for found in schema.get_all_operations()]
    assert len(operations) >= 10
    succeeded = set()

    for operation in operations:

        @settings(
            derandomize=True,
            deadline=None,
            database=None,
            max_examples=EXAMPLES,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(
            st.one_of(
                operation.as_strategy(generation_mode=m) for m in schemathesis.GenerationMode
            ),
            st.sampled_from([*PUZZLES, None, None]),
        )
        def call(case, puzzle):
            if puzzle:
                make_real(case, puzzle, attempt["id"])
            reply = send(ada, case)
            case.validate_response(reply, checks=[not_a_server_error, response_schema_conformance])
            if reply.is_success:
                succeeded.add(case.operation.path)

        call()
    assert succeeded >= {"/api/attempts", "/api/attempts/{id}/finish", "/api/records", "/api/hint"}


def send(browser, case):
    request = requests.Request(
        **{
            part: value
            for part, value in case.as_transport_kwargs(base_url=str(browser.base_url)).items()
            if part != "cookies"
        }
    ).prepare()
    return browser.request(
        request.method, request.url, headers=request.headers, content=request.body
    )
