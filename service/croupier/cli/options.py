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
Url = Annotated[
    str | None,
    Option(
        "--url",
        envvar="CROUPIER_URL",
        metavar="URL",
        help="The service's address, or a host's or GM's link. Default: the service running on the data folder.",
    ),
]
Token = Annotated[
    str | None,
    Option("--token", envvar="CROUPIER_TOKEN", metavar="TOKEN", help="The host key, or a GM's token for that table."),
]
TableFlag = Annotated[
    str | None, Option("--table", metavar="TABLE", help="The table's id or name. Not needed with a GM's token.")
]
AsJson = Annotated[bool, Option("--json", help="Print JSON, for programs.")]
