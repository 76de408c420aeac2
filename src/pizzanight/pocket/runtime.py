"""What the browser needs to run our Python: Pyodide, its standard library, two packages and the core."""

import io
import json
import re
import tarfile
import zipfile
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from pathlib import Path

import pizzanight
from pizzanight.pocket.downloads import MSGSPEC, NUMPY, PYODIDE, Package, fetch

# Each list holds patterns, separated by spaces, for a module or for a package with all that is in it.
CORE = """
    __init__ designs errors language messages records textfiles
    games house_rules playback table pocket/__init__ pocket/worker
"""
STDLIB_LEFT_OUT = (
    # Tools for a programmer at a terminal.
    "_pyrepl bdb cProfile cmd compileall doctest modulefinder optparse pdb pickletools profile pstats pty",
    "pyclbr pydoc rlcompleter symtable tabnanny timeit trace tty unittest zipapp",
    # A worker has no sockets and no processes.
    "concurrent/interpreters ftplib http imaplib multiprocessing poplib smtplib socketserver",
    "urllib/request urllib/robotparser wsgiref xmlrpc",
    # Formats that we never read.
    "_markupbase configparser html/parser mailbox plistlib shelve sqlite3 tarfile wave xml",
    # All of email but its __init__, which importlib.invalidate_caches() ends up importing.
    "email/[a-z]* email/_[a-z]*",
    # Python twins of modules that this build has in C, and macOS's library finder.
    "_pydatetime _pyio ctypes/macholib",
    # Code pages, but for cp437 (names in a zip) and cp1252 (files saved on Windows).
    "encodings/big5* encodings/cp[05-9]* encodings/cp1[01]* encodings/cp125[!2] encodings/cp273",
    "encodings/cp424 encodings/euc_* encodings/gb* encodings/hp_* encodings/hz encodings/iso*",
    "encodings/[jk]* encodings/mac_* encodings/palmos encodings/ptcp154 encodings/shift_* encodings/tis_620",
)
WHEELS_LEFT_OUT = (
    # What only tests, type checkers and compilers read.
    "*.dist-info *.pyi *.pxd *.a */tests */_examples numpy/_core/include numpy/_core/lib",
    "numpy/_core/_*_tests.* numpy/_core/_simd.* numpy/_pyinstaller numpy/conftest numpy/f2py numpy/testing",
    # Parts that NumPy loads only on demand, and that no bot asks for.
    "numpy/fft numpy/polynomial numpy/linalg/lapack_lite.*",
)


def runtime_files() -> dict[str, bytes]:
    """The same bytes on every build, so that a browser need not fetch again what has not changed."""
    with tarfile.open(fileobj=io.BytesIO(fetch(PYODIDE))) as tar:
        pyodide = {
            member.name.removeprefix("package/"): file.read()
            for member in tar
            if (file := tar.extractfile(member))
        }
    no_packages = json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}}
    core = _core_files()
    weights = {name: core.pop(name) for name in list(core) if name.endswith(".npz")}
    return {
        # Some hosts serve .mjs with a type that browsers refuse for a module.
        "pyodide.js": re.sub(rb"(?m)^//# sourceMappingURL=.*\n?", b"", pyodide["pyodide.mjs"]),
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "pyodide-lock.json": json.dumps(no_packages).encode(),
        "stdlib.zip": _zip(_without(STDLIB_LEFT_OUT, _unzip(pyodide["python_stdlib.zip"]))),
        "msgspec.zip": _zip(_without(WHEELS_LEFT_OUT, wheel_files(MSGSPEC))),
        "numpy.zip": _zip(_without(WHEELS_LEFT_OUT, wheel_files(NUMPY))),
        "core.zip": _zip(core),
        "weights.zip": _zip(weights),
    }


def wheel_files(package: Package) -> dict[str, bytes]:
    return _unzip(fetch(package))


def _core_files() -> dict[str, bytes]:
    root = Path(pizzanight.__file__).parent
    files = {file.relative_to(root).as_posix(): file for file in root.rglob("*") if file.is_file()}
    return {
        f"pizzanight/{name}": file.read_bytes()
        for name, file in files.items()
        if _matches(name, CORE.split()) and not _matches(name, ["*/__pycache__", "*/.*"])
    }


def _without(left_out: Iterable[str], files: Mapping[str, bytes]) -> dict[str, bytes]:
    patterns = " ".join(left_out).split()
    return {name: content for name, content in files.items() if not _matches(name, patterns)}


def _matches(name: str, patterns: Iterable[str]) -> bool:
    """
    >>> [_matches(name, ["xml"]) for name in ("xml.py", "xml/dom/minidom.py", "xmlrpc/client.py")]
    [True, True, False]
    """
    module = name.removesuffix(".py") + "/"
    return any(fnmatchcase(module, f"{pattern}/*") for pattern in patterns)


def _unzip(archive: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {entry.filename: opened.read(entry) for entry in opened.infolist() if not entry.is_dir()}


def _zip(files: Mapping[str, bytes]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)  # Dated 1980.
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # As on Unix, whatever builds it.
            opened.writestr(entry, files[name], zipfile.ZIP_DEFLATED, compresslevel=9)
    return archive.getvalue()
