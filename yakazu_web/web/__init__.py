"""The HTTP server, and the only FastAPI in the project. Begin at `app.create_app`.

Solver processes import `solving.jobs` through this package, so nothing heavy is imported here.
"""
