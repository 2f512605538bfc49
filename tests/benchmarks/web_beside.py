"""The site beside an earlier one: python -m tests.benchmarks.web_beside COMMIT

The two are visited in turn, in headless Chromium with no GPU, as a phone of 390x844 at three times
density with a profile on disk. DevTools slows only the page's main thread.
"""

import argparse
import statistics
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks.web import NOTE_FRAMES, drag
from tests.web.browser import FLAGS, PHONE, ROOT, Tab, build, chromium, served

_LATER_LAUNCHES = 3
_PLAYABLE = """new Promise((give) => new PerformanceObserver((marks) => {
    for (const { startTime } of marks.getEntriesByName("playable")) give(startTime);
}).observe({ type: "mark", buffered: true }))"""
# DevTools sends its figures at each stamp.
_STAMP_MARKS = """{
    const mark = performance.mark.bind(performance);
    performance.mark = (name) => (console.timeStamp(name), mark(name));
}"""
_NINE_MEGABITS = {
    "offline": False,
    "latency": 40,
    "downloadThroughput": 9e6 / 8,
    "uploadThroughput": -1,
}


def _site(source, folder):
    """`source` is a commit, a folder that holds a built site, or None for the working tree."""
    if source and Path(source).is_dir():
        return Path(source)
    project = ROOT
    if source:
        project = folder / "project"
        project.mkdir(parents=True)
        archive = subprocess.check_output(["git", "archive", source], cwd=ROOT)
        subprocess.run(["tar", "x"], input=archive, cwd=project, check=True)
    build(folder / "site", project)
    return folder / "site"


def _launch(context, address, slowed, network=None):
    tab = Tab(context)
    tab.page.add_init_script(f"({NOTE_FRAMES})()")
    tab.page.add_init_script(_STAMP_MARKS)
    stamps = {}
    tab.devtools.on("Performance.metrics", lambda at: stamps.update({at["title"]: at["metrics"]}))
    tab.devtools.send("Performance.enable")
    tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
    if network:
        tab.devtools.send("Network.enable")
        tab.devtools.send("Network.emulateNetworkConditions", network)
    tab.page.goto(address, wait_until="commit")
    playable = tab.page.evaluate(_PLAYABLE)
    cpu = next(each["value"] for each in stamps["playable"] if each["name"] == "ThreadTime")
    return tab, {"to playable, ms": playable, "main thread's CPU, ms": 1000 * cpu}


def _let_settle(tab):
    """Until the page's workers rest, as they do during a first game."""
    tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    tab.page.evaluate("navigator.serviceWorker.ready.then(() => solitaire.settled?.())")
    time.sleep(3)


def _visits(driver, address, slowed):
    options = PHONE | {"executable_path": chromium(), "args": FLAGS, "device_scale_factor": 3}
    with (
        tempfile.TemporaryDirectory() as profile,
        driver.chromium.launch_persistent_context(profile, **options) as context,
    ):
        network = _NINE_MEGABITS if slowed > 1 else None
        tab, figures = _launch(context, f"{address}?deal=17", slowed, network)
        yield from ((f"first visit, {name}", figure) for name, figure in figures.items())
        _let_settle(tab)
        for _ in range(_LATER_LAUNCHES):
            tab.page.close()
            tab, figures = _launch(context, address, slowed)
            yield from ((f"later launch, {name}", figure) for name, figure in figures.items())
            time.sleep(1)
        _let_settle(tab)
        tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        yield from drag(tab).items()
        assert not tab.errors, tab.errors


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.web_beside")
    parser.add_argument("earlier", help="a commit, or a folder that holds a built site")
    parser.add_argument("later", nargs="?", help="the same; the working tree unless given")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--slowed", type=int, nargs="+", default=[1, 4], metavar="TIMES")
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        sites = [_site(options.earlier, folder / "earlier"), _site(options.later, folder / "later")]
        sizes = (sum(p.stat().st_size for p in site.rglob("*") if p.is_file()) for site in sites)
        print("the whole site: {:,} bytes, then {:,}".format(*sizes), flush=True)
        addresses = [stack.enter_context(served(site)) for site in sites]
        driver = stack.enter_context(sync_playwright())
        for slowed in options.slowed:
            runs = {}
            for _ in range(options.rounds):
                for side, address in enumerate(addresses):
                    for name, figure in _visits(driver, address, slowed):
                        runs.setdefault(name, ([], []))[side].append(figure)
            print(f"slowed {slowed} times, first at 9 Mbit/s" if slowed > 1 else "full speed")
            for name, sides in runs.items():
                before, after = map(statistics.median, sides)
                print(f"  {name}: {before:.4g}, then {after:.4g}: {after / before:.2f}", flush=True)


if __name__ == "__main__":
    main()
