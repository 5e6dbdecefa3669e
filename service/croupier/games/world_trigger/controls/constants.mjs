// Generated from the service's code by `python -m tests.wire_types`. Do not edit.

export const TROUBLE = /** @type {const} */ ("trouble");
export const SIZES = /** @type {const} */ ([4, 6, 8, 10, 12]);
export const ZONES = /** @type {const} */ ([1, 2, 3, 4, 5, 6, 7]);
export const LIMBS = /** @type {const} */ (["left_arm", "right_arm", "left_leg", "right_leg"]);
export const LIMB_ZONES = /** @type {const} */ ([1, 2, 3]);
export const MODES = /** @type {const} */ ({"trigger_on": ["distinction", "support", "parameter", "trigger", "role"], "border_agent": ["distinction", "personality"]});
