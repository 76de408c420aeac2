"""What the host sees on starting: the links, a QR code, and their browser."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from io import StringIO
from ipaddress import ip_address

import segno
from rich.console import Console
from rich.text import Text

from pizzanight.web.site import Addresses
from pizzanight.web.starting.launch import Place

# The blocks are the code's light squares. Fixed colours keep it the right way round in a light terminal.
QR_COLOURS = "color(231) on color(16)"


def welcome(headline: str, place: Place, addresses: Addresses, footnote: str) -> None:
    console = Console(soft_wrap=True)
    text = Text.assemble("\n", (headline, "bold"), "\n\n  On this computer:  ", (place.url, "bold"), "\n")
    links = [link for link in (addresses.public_url, *addresses.home_network) if link]
    if links:
        label = "On other devices:" if addresses.public_url else "On the same Wi-Fi:"
        text += Text.assemble(f"  {label:19}", (links[0], "bold"), "\n\n")
        text += _qr_code(links[0], console.encoding)
        if links[1:]:
            text.append("\n  If that link does not open, try:\n")
            text.append("".join(f"    {link}\n" for link in links[1:]))
    elif ip_address(place.host).is_loopback:
        text.append("  Other devices cannot join. To let them, start without --host.\n")
    else:
        text.append("  No network was found. For other devices to join, connect to one and start again.\n")
    text.append(f"\n{footnote}")
    console.print(text)


def _qr_code(link: str, encoding: str) -> Text:
    drawing = StringIO()
    segno.make(link, error="l", micro=False).terminal(drawing, compact=True, border=2)
    try:
        drawing.getvalue().encode(encoding)
    except UnicodeEncodeError:
        return Text("  A table's lobby shows its QR code.\n")
    return Text().join(
        Text.assemble("  ", (row, QR_COLOURS), "\n") for row in drawing.getvalue().splitlines()
    )


def open_browser(url: str) -> None:
    """From a process of its own, so that no browser can hold up the server or die with its Ctrl-C."""
    # Without TERM, `webbrowser` passes over text browsers, which could not show the game anyway.
    environment = {name: value for name, value in os.environ.items() if name != "TERM"}
    with suppress(OSError):  # The link is on the screen.
        opener = subprocess.Popen(
            [sys.executable, "-I", "-m", "webbrowser", "-t", url],
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        threading.Thread(target=_linger, args=(opener,)).start()


def _linger(opener: subprocess.Popen[bytes]) -> None:
    """A launcher on Windows may end our children when we exit, so give this one time to do its job."""
    with suppress(subprocess.TimeoutExpired):
        opener.wait(2)
