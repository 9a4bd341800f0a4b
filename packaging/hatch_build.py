"""Builds the shared library and puts it inside the wheel."""

from __future__ import annotations

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class LibraryHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        built = root / "target" / "wheel-lib"
        subprocess.run(["sh", root / "packaging" / "build.sh", built], check=True)
        name = "libfrogjump.dylib" if sys.platform == "darwin" else "libfrogjump.so"
        library = (built / name).resolve()
        if version == "editable":
            shutil.copy(library, root / "bindings" / "python" / "frogjump" / name)
        else:
            build_data["force_include"][str(library)] = f"frogjump/{name}"
        # ctypes ties the wheel to the platform, but not to one Python.
        platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
        build_data["tag"] = f"py3-none-{platform}"
        build_data["pure_python"] = False
