from prometheus_client.parser import text_string_to_metric_families

from tests.web.site import open_site


def test_metrics_are_off_unless_asked_for(site):
    assert site.browser().get("/metrics").status_code == 404


def test_requests_are_counted_by_route_and_not_by_path(tmp_path):
    with open_site(tmp_path / "records", metrics=True) as site:
        ada = site.browser()
        ada.read("atlas/yakazu")
        ada.read("atlas/kurodoko")
        ada.request("BREW", "/no/such/pot")
        families = text_string_to_metric_families(ada.get("/metrics").text)
    counts = {
        (sample.labels["method"], sample.labels["route"]): sample.value
        for family in families
        for sample in family.samples
        if sample.name == "yakazu_requests_total"
    }
    assert counts == {("GET", "/api/atlas/{game}"): 2, ("OTHER", ""): 1}
