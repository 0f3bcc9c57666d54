"""The connection to Discord: rate limits, starting, registering commands, and noticing a stall.

It knows no game. Whatever relies on discord.py's private parts is in `http`, `buckets`, `clients`
and `attachments`. For each, tests/wire/test_stock_client.py shows discord.py failing without it.
"""
