"""Flags that several commands take."""

from pathlib import Path
from typing import Annotated

from typer import Option

DataDir = Annotated[
    Path | None,
    Option(envvar="CROUPIER_DATA_DIR", help="The service's data folder. Default: croupier in the user's data folder."),
]
RedisUrl = Annotated[
    str | None,
    Option(envvar="CROUPIER_REDIS_URL", metavar="URL", help="A Redis or Redis Cluster to use, not the embedded one."),
]
PublicUrl = Annotated[
    str | None,
    Option(envvar="CROUPIER_PUBLIC_URL", metavar="URL", help="The address at which browsers reach the service."),
]
