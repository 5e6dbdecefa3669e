"""What the controls must know of the rules. `python -m tests.wire_types` writes it to `controls/constants.mjs`."""

from croupier.games.world_trigger.body import LIMBS
from croupier.games.world_trigger.modes import MODES
from croupier.games.world_trigger.sheet import LIMB_ZONES, SIZES, ZONES
from croupier.games.world_trigger.state import TROUBLE

CONSTANTS = {
    "TROUBLE": TROUBLE,
    "SIZES": SIZES,
    "ZONES": ZONES,
    "LIMBS": list(LIMBS),
    "LIMB_ZONES": LIMB_ZONES,
    "MODES": MODES,
}
