"""Carries the slip's strides on round the rings, presses its way there, and reads the hub."""

from engine.sanmarco.puzzles.wheel import Slip, Wheel


def sights(table):
    found = [device for device in table.devices if isinstance(device, Wheel)]
    keys, seen = [button.key for button in found[0].buttons("wheel")], {found[0].setting}
    for wheel in found:
        yield wheel.face("wheel").figure
        for turned in (wheel.press("wheel", key, 0, (0,), 0) for key in keys):
            if turned.setting not in seen:
                seen.add(turned.setting)
                found.append(turned)


def next_try(rings, tries):
    for ring, signs in zip(rings, zip(*tries, strict=True), strict=True):
        first, second, third = map(ring.index, signs)
        assert (third - second) % len(ring) == (second - first) % len(ring)
        yield ring[(2 * third - second) % len(ring)]


def pointed_at(sight):
    return tuple(ring[0] for ring in sight.rings)


def solve(table):
    slip = table.figure(Slip)
    wanted = slip and tuple(next_try(next(sights(table)).rings, slip.tries))
    for sight in sights(table):
        if sight.prize and wanted in (None, pointed_at(sight)):
            yield sight.prize
