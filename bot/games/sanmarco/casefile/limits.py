"""How much a case may hold. docs/playing/case-format.md states every one of these."""

MIB = 1024 * 1024

ZIPPED = 25 * MIB
UNPACKED = 100 * MIB
FILES = 300
TOML = 1 * MIB
STORED = 15 * MIB
CASES_A_SERVER = 20
# A person's drafts on a server take no more than `STORED` together.
DRAFTS_A_PERSON = 5
DRAFTS_A_SERVER = 100
# A server may take one of so many equal parts of the bot's room for cases.
SERVER_SHARES = 4

# For the process that reads an upload.
MEMORY = 1280 * MIB
CPU_SECONDS = 90

MEGAPIXELS = 50
LONGEST_SIDE = 65_535
STORED_SIDE = 1600

PUZZLES = 40
BOOKS = 150
SHIELD_CARDS = 150
POSITIONS = 600
BEATS = 20
HANDS = 10
CLUES = 10
SPELLINGS = 20
MINUTES = 24 * 60

# In characters as Discord counts them, so that every message has room for what it quotes.
TITLE = 100
PUZZLE_NAME = 80
SHIELD_NAME = 40
CARD_TEXT = 1800
CLUE_TEXT = 1000
ENDING = 600
FILE_NAME = 255


def mib(size: int) -> str:
    return f"{size / MIB:g} MiB"
