from tests.bot.cli.browser import PHONE, Tab, chromium, running_demo
from tests.bot.games.sanmarco.casefile import test_photos


def test_a_photo_is_uploaded_in_a_form():
    with running_demo() as demo, chromium() as browser:
        tab = Tab(browser, demo.url, PHONE)
        tab.command("/sanmarco write")
        tab.form.get_by_role("textbox").first.fill("Forty")
        tab.submit("20")
        tab.press("Add a question")
        tab.form.get_by_role("textbox").nth(1).fill("Lisbon")
        photo = {"name": "IMG_1.HEIC", "mimeType": "image/heic", "buffer": test_photos.HEIC}
        tab.attach(photo)
        tab.submit("Where we met")
        tab.expect_text("Step 1 of 1")
        assert "Saved" in tab.panel.inner_text()
        assert tab.button("Picture").count()
