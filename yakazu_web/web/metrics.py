"""Prometheus metrics at /metrics. Labels name routes, never paths, so their number is bounded."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from fastapi import APIRouter, Response
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.multiprocess import MultiProcessCollector

from yakazu_web.web.logs import RequestSummary

_SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
_BUCKETS_S = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30)


class Metrics:
    def __init__(self) -> None:
        self._own = CollectorRegistry()
        ProcessCollector(registry=self._own)
        self._requests = Counter(
            "yakazu_requests",
            "Requests answered.",
            ["method", "route", "status"],
            registry=self._own,
        )
        self._seconds = Histogram(
            "yakazu_request_seconds",
            "Time taken to answer.",
            ["route"],
            buckets=_BUCKETS_S,
            registry=self._own,
        )
        self.router = APIRouter(include_in_schema=False)
        self.router.add_api_route("/metrics", self._report)

    def observe(self, request: RequestSummary) -> None:
        self._requests.labels(request.method, request.route, request.status).inc()
        self._seconds.labels(request.route).observe(request.seconds)

    def _report(self) -> Response:
        registry = self._own
        if _SHARED_FOLDER in os.environ:
            registry = CollectorRegistry()
            MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)


@contextmanager
def shared_between_workers() -> Iterator[None]:
    """Workers started within this block count in one folder, so that any can report for all."""
    with TemporaryDirectory(prefix="yakazu-metrics-") as folder:
        os.environ[_SHARED_FOLDER] = folder
        try:
            yield
        finally:
            del os.environ[_SHARED_FOLDER]
