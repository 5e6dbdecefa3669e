"""How one service process is set up."""

from dataclasses import dataclass

from croupier.backups.schedule import Schedule


@dataclass(frozen=True)
class Config:
    host: str = "127.0.0.1"
    port: int = 30100
    public_url: str | None = None
    trusted_proxies: tuple[str, ...] = ()  # Addresses or networks whose X-Forwarded-For is believed.
    host_key: str | None = None
    rate_limit: float = 20.0  # Frames a second for each user; 0 is no limit.
    demo: bool = False
    backups: Schedule | None = None
