async def test_a_failed_nightly_backup_is_told_to_the_owner_and_a_good_one_is_not(wire, tmp_path):
    await wire.start_bot()
    folder = tmp_path / "backups"
    failed = await wire.spawn("service", "nightly", folder)
    assert await failed.wait() == 1
    (told,) = wire.dms(wire.world.owner)
    assert "backup failed" in told.text
    assert f"{folder} is not a folder" in told.text
    assert f"{folder} is not a folder" in failed.err

    folder.mkdir()
    good = await wire.spawn("service", "nightly", folder)
    assert await good.wait() == 0
    assert "Saved the store at REDIS_URL (" in good.out
    assert len(list(folder.iterdir())) == len(wire.dms(wire.world.owner)) == 1


async def test_closed_dms_leave_the_cause_in_the_log(wire, tmp_path):
    wire.fail("POST", "/channels/*/messages", 403, code=50007)
    failed = await wire.spawn("service", "nightly", tmp_path / "none")
    assert await failed.wait() == 1
    assert "is not a folder" in failed.err
    assert "owner could not be told" in failed.err
    assert failed.errors == []
