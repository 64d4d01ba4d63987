"""Builds the solver's kernel. Everything else is declared in pyproject.toml."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

KERNEL = Path("plugins/cardtable_solver/kernel/native")
DIRECTIVES = {
    "language_level": 3,
    "auto_pickle": False,
    "binding": False,
    "boundscheck": False,
    "cdivision": True,
    "freethreading_compatible": True,
    "initializedcheck": False,
    "wraparound": False,
}

sources = [
    Extension(
        ".".join(source.with_suffix("").parts[1:]),
        [source.as_posix()],
        extra_compile_args=[] if os.name == "nt" else ["-O2", "-g0"],
    )
    for source in sorted(KERNEL.glob("*.pyx"))
]
modules = cythonize(
    sources, build_dir="build", include_path=["plugins"], compiler_directives=DIRECTIVES
)
for module in modules:
    module.optional = True  # without a C compiler, the solver searches in Python

setup(ext_modules=modules, options={"build_ext": {"parallel": os.cpu_count()}})
