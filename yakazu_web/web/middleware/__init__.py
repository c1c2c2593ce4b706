"""What every request passes through. Each layer is plain ASGI; `app.py` puts them in order."""
