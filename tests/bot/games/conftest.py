from tests.bot.ui.conftest import _same_deals, server  # noqa: F401
from tests.bot.ui.thumbnails import _cheap_webp, _nothing_ahead, drawn_ahead, real_webp  # noqa: F401
