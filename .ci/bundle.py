"""Builds static/dist, which is committed so that installing needs no Node.

dist/release.txt    a digest of all that a browser may keep
dist/sw.js          the service worker
dist/shared/        scripts and styles, from esbuild.mjs
dist/LANGUAGE/      the scripts that hold messages, and the app's manifest
"""

import argparse
import gzip
import hashlib
import json
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import brotli

from yakazu_web.engine.games import GAMES
from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import locale, text_of
from yakazu_web.language.current import languages, use_language
from yakazu_web.language.scripts import keys_in, patterns_for

ROOT = Path(__file__).resolve().parents[1]
# The service worker keeps pages and charts too, so a change to those is a new release.
SOURCES = (
    ".ci/bundle.py",
    ".ci/esbuild.mjs",
    ".ci/package.json",
    "charts/*/*.json",
    "locales/*.ftl",
    "static/app.webmanifest",
    "static/css/**/*.css",
    "static/fonts/*.woff2",
    "static/icons/[!.]*",
    "static/js/**/*.js",
    "templates/**/*.html",
    "yakazu_web/language/scripts.py",
)
# Browsers take Brotli only over https and from localhost.
COMPRESSORS: dict[str, tuple[Callable[[bytes], bytes], Callable[[bytes], bytes]]] = {
    ".br": (brotli.compress, brotli.decompress),
    ".gz": (partial(gzip.compress, mtime=0), gzip.decompress),
}


def release_of(root: Path) -> str:
    paths = {path.relative_to(root).as_posix() for each in SOURCES for path in root.glob(each)}
    digest = hashlib.sha256()
    for name in sorted(paths):
        # Git may check text out with Windows line ends.
        content = hashlib.sha256((root / name).read_bytes().replace(b"\r\n", b"\n"))
        digest.update(f"{name} {content.hexdigest()}\n".encode())
    return digest.hexdigest()[:10]


def build(root: Path) -> dict[str, str]:
    """The text of each file of dist, by its name."""
    release = release_of(root)
    kept = json.dumps({"release": release, "games": list(GAMES)})
    esbuild = ["node", str(root / ".ci/esbuild.mjs")]
    built = json.loads(subprocess.check_output(esbuild, input=kept, encoding="utf-8"))

    def keys_of(script: str) -> set[str]:
        sources = [(root / "static" / name).read_text("utf-8") for name in built[script]["sources"]]
        return set(keys_in("\n".join(sources)))

    main_keys = keys_of("main.js")
    rest_keys = keys_of("rest.js") - main_keys
    boot = built.pop("boot.js")["text"]
    manifest = json.loads((root / "static/app.webmanifest").read_text("utf-8"))
    files = {"release.txt": release, "sw.js": built.pop("sw.js")["text"]}
    files |= {f"shared/{name}": file["text"] for name, file in built.items()}
    for language in languages():
        with use_language(language):
            # A small script carries messages itself, which saves a request.
            files[f"{language}/boot.js"] = f"{boot}self.mainMessages=\n{_messages(main_keys)}\n"
            files[f"{language}/rest-messages.js"] = (
                f'import start from"./rest.js";start(\n{_messages(rest_keys)}\n)\n'
            )
            files[f"{language}/app.webmanifest"] = _json(manifest | _manifest_words())
    return files


def _messages(keys: set[str]) -> str:
    """The arguments of `addMessages`."""
    return _json([locale(), patterns_for(sorted(keys))])


def _manifest_words() -> dict[str, str]:
    name, tagline = Message("site-name"), Message("atlas-page-tagline")
    return {"name": text_of(name), "description": text_of(tagline), "lang": locale()}


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def changes_to(dist: Path, files: dict[str, str]) -> dict[Path, bytes | None]:
    """What to write, or with None to delete. Compressors differ, so only content is compared."""
    changes: dict[Path, bytes | None] = {path: None for path in dist.rglob("*") if path.is_file()}
    for name, text in files.items():
        body = text.encode()
        compressors = COMPRESSORS if name.endswith((".css", ".js")) else {}
        for suffix, (pack, unpack) in {"": (bytes, bytes), **compressors}.items():
            path = dist / f"{name}{suffix}"
            if path in changes and unpack(path.read_bytes()) == body:
                del changes[path]
            else:
                changes[path] = pack(body)
    return changes


def main() -> None:
    parser = argparse.ArgumentParser(description="Builds static/dist.")
    modes = parser.add_mutually_exclusive_group()
    modes.add_argument("--check", action="store_true", help="write nothing, and fail if stale")
    modes.add_argument("--is-fresh", action="store_true", help="check by digest, without Node")
    options = parser.parse_args()
    dist = ROOT / "static/dist"
    if options.is_fresh:
        sys.exit((dist / "release.txt").read_text("utf-8") != release_of(ROOT))
    changes = changes_to(dist, build(ROOT))
    if options.check and changes:
        sys.exit("\n".join([*map(str, sorted(changes)), "These are stale. Run `make bundle`."]))
    for path, body in changes.items():
        if body is None:
            path.unlink()
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(body)


if __name__ == "__main__":
    main()
