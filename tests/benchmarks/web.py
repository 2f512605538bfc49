"""The built site in headless Chromium with no GPU, as a phone of 390x844 at three times density."""

import shutil
import statistics
import tempfile
import time
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from tests.support import percentile, winning_line
from tests.ui.modes import dolling
from tests.web.browser import FLAGS, PHONE, ROOT, Tab, build, centre, chromium, served

_DEALS = (9003921, 9023302, 9017965)
_PLAYABLE = "performance.getEntriesByName('playable')[0].startTime / 1000"
NOTE_FRAMES = """() => {
    window.frame_times = [];
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = (then) => ask((at) => (frame_times.push(at), then(at)));
}"""
# DevTools' touches come only in every second or third frame. A real finger's come in each.
_MOVE_IN_EVERY_FRAME = """async ([x, y]) => {
    for (let step = 0; step < 240; step++) {
        const at = { clientX: x - Math.abs((step % 120) - 60) * 4, clientY: y + 240 - step };
        const move = new PointerEvent("pointermove", { ...at, pointerId: finger, buttons: 1 });
        document.getElementById("stage").dispatchEvent(move);
        await new Promise(requestAnimationFrame);
    }
}"""
_NO_MIRROR = "Mirror.work = lambda *_: math.inf\n"
_ROUNDS = 5


@contextmanager
def _phone(playwright):
    with playwright.chromium.launch(executable_path=chromium(), args=FLAGS) as browser:
        tab = Tab(browser.new_context(**PHONE, device_scale_factor=3))
        tab.devtools.send("Performance.enable")
        yield tab


def busy(tab):
    """Seconds of CPU time that the page's main thread has had."""
    metrics = tab.devtools.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")


def _worker_busy(tab):
    """The same for the solver's worker, on Linux."""
    devtools = tab.page.context.browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    threads = (t for each in processes for t in Path(f"/proc/{each['id']}/task").glob("*"))
    return sum(
        int((thread / "schedstat").read_text().split()[0]) / 1e9
        for thread in threads
        if (thread / "comm").read_text().startswith("DedicatedWorker")
    )


def _first_visit(tab, address):
    tab.open(address)
    cpu = busy(tab)
    tab.tap(centre(tab.buttons["hint"]))
    began = time.perf_counter()
    tab.tap(centre(tab.buttons["bar_help"]))
    tab.await_the_solver()
    waited = time.perf_counter() - began
    return {
        "playable": tab.page.evaluate(_PLAYABLE),
        "main thread's CPU to playable": cpu,
        "a hint asked for at once": waited,
        "worker's CPU to that hint, its start included": _worker_busy(tab),
    }


def drag(tab):
    x, y = centre(tab.show()["boxes"]["cards"][6][7])
    tab.page.evaluate("void (onpointerdown = (event) => (window.finger = event.pointerId))")
    tab.touch("Start", (x, y))
    tab.page.evaluate("frame_times.length = 0")
    cpu = busy(tab)
    for step in range(240):
        tab.touch("Move", (x - abs(step % 120 - 60) * 4, y + step))
    cpu, times = busy(tab) - cpu, tab.page.evaluate("frame_times")
    steady = busy(tab)
    tab.page.evaluate(_MOVE_IN_EVERY_FRAME, [x, y])
    steady = busy(tab) - steady
    tab.touch("Cancel")
    gaps = [later - earlier for earlier, later in pairwise(times)]
    return {
        "a drag, frames a second": 1000 / statistics.mean(gaps),
        "a drag, 95% of frames within, ms": percentile(gaps, 95),
        "a drag, CPU a frame, ms": 1000 * cpu / len(times),
        "the same, with a move in every frame, ms": 1000 * steady / 240,
    }


def _moves(tab):
    """Each is left to come to rest."""
    cpu = []
    for move in winning_line("russian", 17)[:6]:
        path, before = tab.path_of(move), busy(tab)
        tab.drag(*path)
        tab.page.wait_for_timeout(1500)
        cpu.append(busy(tab) - before)
    return {"a move and its effects, CPU, ms": 1000 * statistics.mean(cpu)}


def _idle(tab):
    tab.page.wait_for_timeout(8000)
    tab.page.evaluate("frame_times.length = 0")
    cpu = busy(tab)
    tab.page.wait_for_timeout(10_000)
    share, frames = (busy(tab) - cpu) / 10, tab.page.evaluate("frame_times.length")
    return {"idle, animation frames in 10 s": frames, "idle, % of a core": 100 * share}


def site():
    from playwright.sync_api import sync_playwright

    with tempfile.TemporaryDirectory() as dist, served(dist) as root, sync_playwright() as driver:
        build(dist)
        size = sum(path.stat().st_size for path in Path(dist).rglob("*") if path.is_file())
        yield f"the whole site: {size / 1e6:.2f} MB"
        runs = []
        for deal in _DEALS:
            with _phone(driver) as tab:
                runs.append(_first_visit(tab, f"{root}?deal={deal}"))
                if deal == _DEALS[-1]:
                    tab.page.evaluate(NOTE_FRAMES)
                    figures = drag(tab)
                    tab.make_any()
                    figures |= _idle(tab)
                    yield from (f"{name}: {figure:.3g}" for name, figure in figures.items())
        for name in runs[0]:
            yield f"{name}: {', '.join(f'{run[name]:.2f}' for run in runs)} s"


def called_trap():
    """DevTools slows only the page's main thread. The worker runs the plain core at full speed."""
    from playwright.sync_api import sync_playwright

    with tempfile.TemporaryDirectory() as dist, served(dist) as root, sync_playwright() as driver:
        build(dist)
        for grade in ("easy", "expert"):
            with _phone(driver) as tab:
                tab.open(f"{root}?deal={dolling.composed(grade).split()[-1]}").settle()
                tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
                while not (traps := dolling.traps(position := tab.game.position)):
                    tab.make(dolling.sound_move(position))
                path = tab.path_of(traps[0])
                tab.page.wait_for_timeout(2000)
                tab.drag(*path)
                began = time.perf_counter()
                tab.until(lambda tab=tab: "bar_take_back" in tab.buttons)
                yield f"a trap on an {grade} deal is called in {time.perf_counter() - began:.2f} s"


def _build_without_mirror(dist):
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder)
        for part in ("game", "assets_src", "build", "web"):
            shutil.copytree(ROOT / part, project / part)
        with (project / "game/frontends/web/mirror.py").open("a") as source:
            source.write(_NO_MIRROR)
        build(dist, project)


def _costs(driver, address, plays):
    with _phone(driver) as tab:
        tab.page.add_init_script(f"({NOTE_FRAMES})()")
        tab.open(address)
        figures = {"playable, ms": 1000 * tab.page.evaluate(_PLAYABLE)}
        figures["playable, CPU, ms"] = 1000 * busy(tab)
        if plays:
            tab.page.wait_for_timeout(5000)
            figures |= drag(tab) | _moves(tab) | _idle(tab)
        return figures


def mirror():
    """What a player with no screen reader pays for one, and what a translation adds to launch."""
    from playwright.sync_api import sync_playwright

    with tempfile.TemporaryDirectory() as dist, served(dist) as root, sync_playwright() as driver:
        build(Path(dist, "with"))
        _build_without_mirror(Path(dist, "without"))
        visits = {
            "no mirror": (f"{root}without/?deal=17", True),
            "the mirror": (f"{root}with/?deal=17", True),
            "in Russian": (f"{root}with/?deal=17&language=ru", False),
        }
        runs = [
            {kind: _costs(driver, *how) for kind, how in visits.items()} for _ in range(_ROUNDS)
        ]
    for name in runs[0]["no mirror"]:
        kinds = [kind for kind in visits if name in runs[0][kind]]
        medians = {kind: statistics.median(run[kind][name] for run in runs) for kind in kinds}
        yield f"{name}: " + ", ".join(f"{kind} {median:.4g}" for kind, median in medians.items())
