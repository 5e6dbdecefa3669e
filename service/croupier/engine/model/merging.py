"""Comparing and combining frozen values, part by part."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace


def parts_of(value: Any) -> dict[str, Any] | None:
    """A struct's fields or a dict's items. Any other value has no parts."""
    if isinstance(value, Struct):
        return asdict(value)
    return value if isinstance(value, dict) else None


def rebased(base: Any, changed: Any, onto: Any) -> Any:
    """`onto`, with each part in which `changed` differs from `base`. A dict's missing item counts as None."""
    if changed == base:
        return onto
    if onto == base or not (type(base) is type(changed) is type(onto)):
        return changed
    if isinstance(changed, Struct):
        fields = changed.__struct_fields__
        return replace(
            changed, **{each: rebased(*(getattr(x, each) for x in (base, changed, onto))) for each in fields}
        )
    if isinstance(changed, dict):
        items = {key: rebased(base.get(key), changed.get(key), onto.get(key)) for key in onto | changed}
        return {key: item for key, item in items.items() if item is not None}
    return changed
