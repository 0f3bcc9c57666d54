"""Plays every cross of the rack on the puppet, and keeps those that the watchers see as a scene."""

from itertools import combinations, product

from engine.sanmarco.puzzles.marionette import Cross, Glimpse, Puppet, Rack, Scenes


def solve(table, as_seen=False):
    """`as_seen` is the mistake of forgetting that one watcher stands behind him."""
    bars, scenes = table.figure(Rack).bars, table.figure(Scenes)
    if scenes is None or table.figure(Cross) is None:
        yield from combinations([bar.letter for bar in bars], 3)
        return
    [puppet] = [device for device in table.devices if isinstance(device, Puppet)]
    watched = [p for p in ("above", "below") if puppet.face(p).figure in table.figures(Glimpse)]

    def strikes(bar, pose):
        played = puppet
        for button, pulled in zip(puppet.buttons("cross"), bar.pulled, strict=True):
            if button.on != pulled:
                played = played.press("cross", button.key, 0, (0,), 0)
        for glimpse in (played.face(panel).figure for panel in watched):
            limbs = glimpse.pose[::-1] if glimpse.back and not as_seen else glimpse.pose
            if any(limb not in (None, wanted) for limb, wanted in zip(limbs, pose, strict=True)):
                return False
        return True

    fitting = ([bar.letter for bar in bars if strikes(bar, pose)] for pose in scenes.poses)
    yield from (three for three in product(*fitting) if len(set(three)) == 3)
