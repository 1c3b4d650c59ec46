"""Finds a C compiler, and caches each build under a hash of its inputs."""

import hashlib
import importlib.util
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from filelock import FileLock

from identify.campaign.sources import source_of
from identify.errors import InputError
from identify.locations import cache_folder

FLAGS = ("-O2", "-g0", "-fno-math-errno", "-fno-trapping-math", "-ffp-contract=fast")
"""Compiler flags. -ffast-math would break the rounding in vector_math.c and the tests for NaN."""
KEY_LENGTH, DIGEST_LENGTH = 32, 16
LIBRARY_SUFFIX = ".dll" if os.name == "nt" else ".so"
ZIG = (sys.executable, "-m", "ziglang", "cc")
GENERATOR_DIGEST = hashlib.sha256(
    b"".join(
        path.read_bytes()
        for path in sorted(Path(__file__).parent.rglob("*"))
        if path.suffix in (".c", ".py")
    )
).hexdigest()
"""Hash of this package's C and Python files at the time of import."""


@dataclass(frozen=True)
class Compiler:
    command: tuple[str, ...]
    """The program and its flags."""
    macros: str
    """Its predefined macros, which identify its version, the system and the instruction set."""

    @classmethod
    def probe(cls, *program: str) -> "Compiler | None":
        """The compiler, if the program is GCC or Clang and finds the C library's headers."""
        # Every 64-bit Arm processor has the vectors and fused products that the code can use.
        is_x86 = platform.machine().lower() in ("x86_64", "amd64")
        command = (*program, *FLAGS, *(["-march=native"] if is_x86 else []))
        process = _run([*command, "-dM", "-E", "-x", "c", "-"], "#include <math.h>\n")
        macros = "\n".join(sorted(process.stdout.splitlines()))
        known = "__GNUC__" in macros or "__clang__" in macros
        return cls(command, macros) if process.returncode == 0 and known else None

    def compile(self, source: Path, library: Path) -> None:
        linking = ["-shared"] if os.name == "nt" else ["-shared", "-fPIC", "-lm"]
        process = _run([*self.command, str(source), "-o", str(library), *linking])
        if process.returncode:
            raise InputError(
                f"The C compiler '{self.command[0]}' could not build the model. Name another in "
                f"the environment variable CC, or run with engine=xla.\n{process.stderr[-2000:]}"
            )


@cache
def find_compiler() -> Compiler | None:
    """The first compiler that works: $CC, the system's, or that of the package ziglang."""
    return next(filter(None, (Compiler.probe(*program) for program in _candidates())), None)


def cached_build(compiler: Compiler, content: str, write_source: Callable[[], str]) -> Path:
    """The shared library of a source. It is compiled only if the cache does not hold it.

    `content` must identify all that `write_source` reads, apart from this package's own code.
    """

    def build(library: Path) -> None:
        source = library.with_name("model.c")
        source.write_text(write_source(), encoding="utf-8")
        compiler.compile(source, library)

    return cached_file("native", key_of(compiler, content), LIBRARY_SUFFIX, build)


def is_built(compiler: Compiler, content: str) -> bool:
    """Whether the cache holds the library that `cached_build` would return."""
    stem = key_of(compiler, content)[:KEY_LENGTH]
    return any((cache_folder() / "native").glob(f"{stem}-*{LIBRARY_SUFFIX}"))


def key_of(*inputs: object) -> str:
    """The cache's key for what this package makes of `inputs`."""
    return hashlib.sha256(repr((GENERATOR_DIGEST, inputs)).encode()).hexdigest()


def packaged_source(*names: str) -> str:
    """The text of C files, named relative to this package."""
    return "\n".join((Path(__file__).parent / name).read_text(encoding="utf-8") for name in names)


def cached_file(group: str, key: str, suffix: str, build: Callable[[Path], None]) -> Path:
    """The file that `build` writes. It is built again if the cached one is damaged.

    Its name ends in its own hash, because loading a truncated library kills the process.
    """
    folder, stem = cache_folder().absolute() / group, key[:KEY_LENGTH]

    def cached() -> list[Path]:
        return list(folder.glob(f"{stem}-*{suffix}"))

    def name_for(path: Path) -> Path:
        return folder / f"{stem}-{source_of(path).sha256[:DIGEST_LENGTH]}{suffix}"

    def intact() -> Path | None:
        with suppress(FileNotFoundError):  # Another process has just removed a damaged one.
            return next((path for path in cached() if path == name_for(path)), None)
        return None

    try:
        if found := intact():
            return found
        folder.mkdir(parents=True, exist_ok=True)
        # The lock avoids repeated work. The rename hides a half-written file from other processes.
        with FileLock(folder / f"{stem}.lock"):
            if found := intact():
                return found
            for damaged in cached():
                damaged.unlink()
            for leftover in folder.glob(f"{stem}.unfinished*"):
                shutil.rmtree(leftover, ignore_errors=True)
            with tempfile.TemporaryDirectory(prefix=f"{stem}.unfinished", dir=folder) as scratch:
                built = Path(scratch, stem + suffix)
                build(built)
                return built.replace(name_for(built))
    except OSError as error:
        raise InputError(
            f"{folder}: compiled models cannot be kept here ({error.strerror}). "
            "Set the environment variable VEHID_CACHE_DIR to a folder that you can write to."
        ) from error


def _candidates() -> Iterator[tuple[str, ...]]:
    for name in (os.environ.get("CC", ""), "cc", "gcc", "clang"):
        if path := shutil.which(name):
            yield (path,)
    if importlib.util.find_spec("ziglang"):
        yield ZIG


def _run(command: list[str], text: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, input=text, capture_output=True, text=True, errors="replace")
