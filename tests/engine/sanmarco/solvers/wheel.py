"""Presses its way to every setting, and reads the hub where the slip's signs are at the pointer."""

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


def solve(table):
    slip = table.figure(Slip)
    for sight in sights(table):
        if sight.prize and (not slip or slip.signs == tuple(ring[0] for ring in sight.rings)):
            yield sight.prize
