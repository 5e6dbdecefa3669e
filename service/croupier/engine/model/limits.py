"""How large a table's contents may grow."""

NAME_LENGTH = 200
REASON_LENGTH = 2_000
CHARACTERS = 500
USERS = 500
OPEN_ROLLS = 100
OPEN_ROLLS_PER_PLAYER = 25
OPEN_ROLLS_KEPT_FOR_GM = 10
OFFERS = 100  # From all players together, and as many again from GMs.
OFFERS_PER_PLAYER = 10
SAVED_PER_CHARACTER = 30
SAVED_BYTES = 2 * 1024
PORTRAIT_LENGTH = 12_000
COPIES = 20
TALLIES = 30
SHEET_BYTES = 64 * 1024
UNDO_ACTIONS = 100  # The store keeps undo records for this many.
POOL_DICE = 30
CLOSED_ROLLS_SHOWN = 20
LARGEST_NUMBER = 1_000_000

# These limit only new writes: a table that is already past one still opens.
TABLE_BYTES = 64 * 1024 * 1024
GM_RESERVE_BYTES = 4 * 1024 * 1024  # Beyond that, for GMs alone.
SHEETS_BYTES = 1536 * 1024  # All of a table's sheets together.
GM_RESERVE_SHEETS_BYTES = 512 * 1024

EXPORT_BYTES = 2 * TABLE_BYTES
EXPORT_LINE_BYTES = 8 * 1024 * 1024
