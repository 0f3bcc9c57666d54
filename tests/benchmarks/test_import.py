"""How much an import holds up the other tables: their commits, timed while it runs."""

import asyncio
import time
from random import Random
from statistics import median

from PIL import Image

from bot.games.sanmarco import imported_cases
from bot.games.sanmarco.casefile.reading import read_upload
from bot.settings import Settings
from bot.store import open_store
from tests.bot.games.sanmarco.casefile.making import encoded, many_puzzles, toml, zipped
from tests.bot.store.helpers import advance


def large_case():
    """40 puzzles with long clues, and pictures that come close to the limit on a stored case."""
    doc, named, rng = many_puzzles(40), {}, Random(1)
    for puzzle in doc["puzzles"]:
        puzzle["clues"] = ["Look at the lion again. " * 40] * 10
    for number, book in enumerate(doc["books"][:36]):
        book["image"] = f"{number}.png"
        named[book["image"]] = encoded(Image.frombytes("RGB", (360, 360), rng.randbytes(388_800)))
    return zipped({"case.toml": toml(doc), **named})


async def commit_times(store, work):
    task, times = asyncio.ensure_future(work), []
    while not task.done():
        began = time.perf_counter()
        await advance(store, f"table {began}")
        await asyncio.sleep(0.005)
        times.append(time.perf_counter() - began - 0.005)
    await task
    return times


async def test_commits_during_an_import(tmp_path):
    store, reader, upload = (
        await open_store(Settings.throwaway(tmp_path)),
        imported_cases.UploadChecker(),
        large_case(),
    )

    async def imported(reading):
        await imported_cases.put(store, 1, await reading, 0, most_mib=100)
        await store.uploads.remove(1, imported_cases.key_of("A Long Night"))

    try:
        idle = await commit_times(store, asyncio.sleep(1))
        reading = reader.read("case.zip", lambda: asyncio.sleep(0, upload))
        began = time.process_time()
        apart = await commit_times(store, imported(reading))
        cpu_apart = time.process_time() - began
        began = time.process_time()
        reading = asyncio.to_thread(read_upload, "case.zip", upload)
        threaded = await commit_times(store, imported(reading))
        cpu_threaded = time.process_time() - began
    finally:
        await store.close()
    slowdown = median(apart) / median(idle)
    # For each commit, since a busy machine makes an import longer and so fits more commits in.
    load = (cpu_apart / len(apart)) / (cpu_threaded / len(threaded))
    print(
        f"\nDuring an import of {len(upload) >> 20} MiB a commit takes {slowdown:.1f} times as long"
    )
    print(f"The bot's own process has {load:.2f} of the load that checking in a thread gives it")
    assert slowdown < 5
    assert load < 0.5
