"""Keeping a component's file through an edit, for which discord.py has no public way."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ExistingAttachment:
    """Stands in for a `discord.Attachment`, which Discord omits for a file in a component."""

    id: int
    filename: str

    def to_dict(self) -> dict[str, str]:
        return {"id": str(self.id), "filename": self.filename}
