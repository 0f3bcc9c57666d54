"""A whole game as an animation of the city rising."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from engine.language import tr
from engine.venedig.view import View
from render.picture import Picture
from render.venedig.describe import summary
from render.venedig.snapshot import paint

# A longer game skips turns evenly, which bounds both the file and the work.
MAX_FRAMES = 160

_SHOW_MS = 20_000
_SLOWEST_MS = 450
_FIRST_MS, _LAST_MS = 1000, 4000


def replay(views: Sequence[View], names: Sequence[str]) -> Picture:
    """A looping GIF at half a snapshot's size, with a frame for each view."""
    if not views:
        raise ValueError("A replay needs at least one view.")
    if len(views) > MAX_FRAMES:
        views = [views[n * (len(views) - 1) // (MAX_FRAMES - 1)] for n in range(MAX_FRAMES)]

    def frame(view: View) -> Image.Image:
        banner = tr("Replay · turn {turn} of {turns}", turn=view.turn, turns=views[-1].turn)
        return paint(view, names, banner=banner, scale=1 / 2).image

    opening, ending = frame(views[0]), frame(views[-1])
    both = Image.new("RGB", (opening.width * 2, opening.height))
    both.paste(opening)
    both.paste(ending, (opening.width, 0))
    palette = both.quantize(255, Image.Quantize.FASTOCTREE)
    # Pillow keeps a copy of each frame, so they are handed over one at a time.
    frames = (frame(view).quantize(palette=palette, dither=Image.Dither.NONE) for view in views)
    durations = [min(_SLOWEST_MS, _SHOW_MS // len(views))] * len(views)
    durations[0], durations[-1] = _FIRST_MS, _LAST_MS
    data = BytesIO()
    next(frames).save(data, "GIF", save_all=True, append_images=frames, duration=durations, loop=0)
    introduction = tr("A replay of the city rising. It ends like this.")
    alt = f"{introduction} {summary(views[-1], names)}"
    return Picture(data.getvalue(), "gif", alt)
