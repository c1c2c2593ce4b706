"""What a host can set. Each field is also a variable: `rate_limits` is YAKAZU_RATE_LIMITS."""

from ipaddress import ip_network
from pathlib import Path
from typing import Literal

from pydantic import Field, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import text_of
from yakazu_web.records.storage.copies import data_folder, usual_folder
from yakazu_web.records.storage.location import locate


def default_database() -> str:
    return str(data_folder() / "yakazu.sqlite3")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="YAKAZU_", env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    database: str = Field(default_factory=default_database, repr=False)
    backups: str = ""
    workers: int = Field(1, ge=1, le=64)
    solvers: int = Field(2, ge=1, le=64)
    solver_queue: int = Field(100, ge=0)
    rate_limits: bool = True
    root_path: str = ""
    trusted_proxies: str = ""
    log: Literal["text", "json", "off"] = "text"
    metrics: bool = False

    @field_validator("root_path")
    @classmethod
    def _read_prefix(cls, prefix: str) -> str:
        parts = [part for part in prefix.split("/") if part]
        if not all(p.isascii() and p.replace("-", "").replace("_", "").isalnum() for p in parts):
            raise ValueError(text_of(Message("host-serve-bad-root-path")))
        return "".join(f"/{part}" for part in parts)

    @field_validator("trusted_proxies")
    @classmethod
    def _check_addresses(cls, addresses: str) -> str:
        # uvicorn accepts a misspelt address silently, and then trusts no proxy.
        if addresses not in ("", "*"):
            for address in addresses.split(","):
                ip_network(address.strip())
        return addresses


def backup_folder(settings: Settings) -> Path | None:
    """None if no daily copies are wanted."""
    if settings.backups.lower() == "off":
        return None
    if not settings.backups:
        return usual_folder(locate(settings.database))
    # Resolving it would ask a disk that may be away.
    return Path(settings.backups).expanduser().absolute()
