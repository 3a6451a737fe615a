"""A build hook that ships the script a second time, as its own type stubs.

A type checker ignores the types of a lone installed module, but reads a stub package (PEP 561).
Hatch puts a file in a wheel only once, so the stub is made from a copy.
"""

import shutil
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Stubs(BuildHookInterface):
    def initialize(self, version, build_data):
        self.folder = tempfile.TemporaryDirectory()
        copy = shutil.copy(Path(self.root, "wordladder.py"), self.folder.name)
        build_data["force_include"][copy] = "wordladder-stubs/__init__.pyi"

    def finalize(self, version, build_data, artifact_path):
        self.folder.cleanup()
