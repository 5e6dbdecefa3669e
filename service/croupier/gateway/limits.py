"""What one client may ask of the service. Those on a table's contents are in `rules.limits`."""

FRAME_BYTES = 256 * 1024
READ_BYTES = 4 * FRAME_BYTES  # A frame beyond this is not even read: its connection is closed with 1009.
NESTING = 32
GM_UPLOAD_BYTES = 16 * 1024 * 1024  # Args sent in parts.
HOST_UPLOAD_BYTES = 160 * 1024 * 1024

HELLO_SECONDS = 10
BEAT_SECONDS = 20
UNSENT_BYTES = 1024 * 1024  # Beyond the largest frame that is on its way.
STALL_SECONDS = 20  # For a client to take in a large answer.
DRAIN_SECONDS = 10

BURST_SECONDS = 10  # A user may send this many seconds' worth of frames at once.
REFUSALS_BEFORE_CUT = 2_000  # Frames over the rate limit, a minute.

CONNECTIONS_PER_USER = 10
CONNECTIONS_PER_TABLE = 100
SILENT_CONNECTIONS_PER_ADDRESS = 1_000  # Those that have not yet said hello.

# Each of these is for one process, and for a minute.
FAILED_HELLOS_PER_ADDRESS = 20
FAILED_PAIRINGS_PER_ADDRESS = 5
FAILED_PAIRINGS_PER_TABLE = 20
ENROLMENTS_PER_ADDRESS = 60

WAITING_PER_ADDRESS = 20
WAITING_PER_TABLE = 50
