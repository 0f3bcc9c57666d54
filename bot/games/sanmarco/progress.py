"""The records in which an announcer keeps its progress, so that it can resume after a restart."""

from bot.tables.channel_state import Post
from bot.tables.records import StoredRecord
from engine.game import Frozen
from engine.sanmarco.view import PendingClue

# The name under which a table's `Progress` is stored.
PROGRESS_RECORD = "told"


class Progress(StoredRecord):
    """What has been posted for a night or for the box timer."""

    # The log has been announced up to this revision.
    revision: int
    status: Post | None = None
    # The revision and the minute of play that the status shows.
    showing: tuple[int, int] | None = None
    # Whether newer messages stand below the status, so that it must be posted again.
    buried: bool = False
    # The table's count of `reposts` when the status was last posted.
    reposts: int = 0
    # Counts the messages that come from no log entry, so that each gets a label of its own.
    serial: int = 0
    # Whether the result has been posted.
    final: bool = False
    # Messages that have been replaced, and are still to be deleted.
    outdated: tuple[Post, ...] = ()


class PostedRequest(Frozen):
    """A request for a clue, as its message shows it."""

    puzzle: int
    request: PendingClue
    post: Post


class Proposal(Frozen):
    """What the notice of a wish to give up says."""

    host_seat: int
    majority: int
    opposed: bool


class PostedProposal(Frozen):
    seat: int
    # None if a newer notice has taken its place.
    says: Proposal | None
    post: Post


class PostedMachine(Frozen):
    """A card with buttons, as its message shows it."""

    card: int
    presses: int | None
    post: Post


class NightProgress(Progress):
    # How many bulletins of the log's next entry have been posted.
    bulletins: int = 0
    # The open requests for clues that have a message.
    asking: tuple[PostedRequest, ...] = ()
    # The notices of a wish to give up that still have buttons.
    proposals: tuple[PostedProposal, ...] = ()
    # The cards with buttons that have a message in the channel.
    machines: tuple[PostedMachine, ...] = ()
