"""Making sure that no team is charged for time that was not theirs.

| Module | The time that is not charged |
|---|---|
| `heartbeat` | An outage: the bot, its store or its connection to Discord was down |
| `holds` | The wait until the channel shows what a team needs next |
| `blackouts` | The time in which Discord refused a table's messages |

`timed` is the table that they act on, and `corrections` applies them to one that has been read.
"""
