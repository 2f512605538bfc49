"""The Rust crates that are linked into AccessKit's library, on any system, for licences.txt.

They are those in the Cargo.lock of accesskit 0.7.0's source archive, less AccessKit's own and those
that only build it, and with those of Rust's standard library. Check the list with each new version.
"""

import re

# A crate that offers a choice of licences is taken under Apache's, which needs no copyright line.
_APACHE = """
    std addr2line adler2 gimli miniz_oxide object rustc-demangle async-broadcast async-channel
    async-executor async-io async-lock async-process async-signal async-task atomic-waker atspi
    atspi-common atspi-connection atspi-proxies bitflags blocking cfg-if concurrent-queue
    crossbeam-utils enumflags2 errno event-listener event-listener-strategy fastrand futures-core
    futures-io futures-lite futures-task futures-util hashbrown hex inventory libc linux-raw-sys
    once_cell ordered-stream parking pin-project-lite pin-utils piper polling portable-atomic pyo3
    pyo3-ffi rustix serde signal-hook-registry static_assertions thiserror unindent windows
    windows-collections windows-core windows-future windows-link windows-numerics windows-result
    windows-strings windows-threading
"""
_OBJC = "block2 objc-sys objc2 objc2-app-kit objc2-core-data objc2-encode objc2-foundation"
_ZBUS = "zbus zbus_names zbus_xml zvariant zvariant_utils"

GROUPS = (
    (_APACHE, "Apache-2.0", "their authors"),
    (_ZBUS, "MIT", "2024 Zeeshan Ali Khan & zbus contributors"),
    (_OBJC, "MIT", "Steven Sheldon and Mads Marquart"),
    ("endi", "MIT", "Zeeshan Ali Khan"),
    ("foldhash", "Zlib", "2024 Orson Peters"),
    ("memchr", "MIT", "2015 Andrew Gallant"),
    ("memoffset", "MIT", "2017 Gilad Naaman"),
    ("nix", "MIT", "2015 Carl Lerche + nix-rust Authors"),
    ("quick-xml", "MIT", "2016 Johann Tuffe"),
    ("slab", "MIT", "2019 Carl Lerche"),
    ("tracing tracing-core", "MIT", "2019 Tokio Contributors"),
    ("winnow", "MIT", "the winnow contributors"),
    ("zbus-lockstep", "MIT", "Luuk van der Duim"),
)
"""Crates' names, their licence, and who holds their copyright."""


def notices() -> list[str]:
    return [
        f"{', '.join(names.split())}: {licence}, copyright (c) {holders}."
        for names, licence, holders in GROUPS
    ]


def named_in(library: bytes) -> set[str]:
    """The crates whose source paths a library holds. Not every crate leaves one."""
    paths = re.findall(rb"(?:crates\.io-\w+|rust/deps)[/\\]([\w-]+?)-\d+\.\d", library)
    return {name.decode() for name in paths if not name.startswith(b"accesskit")}


def without_notice(library: bytes) -> set[str]:
    return named_in(library) - {name for names, _, _ in GROUPS for name in names.split()}
