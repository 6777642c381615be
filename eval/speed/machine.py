"""What the figures were measured on."""

import os
import platform
import re
from importlib.metadata import version
from pathlib import Path

from .report import Rows


def machine() -> Rows:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    software = [f"Python {platform.python_version()}", *(f"{name} {version(name)}" for name in ("numpy", "fugashi"))]
    yield "Processor", "Cores", "Load before the run", "Software"
    yield model[1] if model else platform.machine(), str(os.cpu_count()), os.getloadavg()[0], ", ".join(software)
