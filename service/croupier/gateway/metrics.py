"""What `/metrics` tells. No label holds anything that a user wrote."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

CONNECTIONS = Gauge("croupier_connections", "Open WebSocket connections.", registry=REGISTRY)
TABLES = Gauge("croupier_tables", "Tables that this process holds in memory.", registry=REGISTRY)
INTENTS = Counter(
    "croupier_intents", "Intents answered, by result: ok or the error code.", ["result"], registry=REGISTRY
)
COMMIT_SECONDS = Histogram(
    "croupier_commit_seconds",
    "From reading an accepted intent until it is stored and sent out.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
    registry=REGISTRY,
)
RESYNCS = Counter(
    "croupier_resyncs", "Times that a table was read afresh and its clients sent a snapshot.", registry=REGISTRY
)
CUT = Counter("croupier_connections_cut", "Connections ended for misbehaving, by cause.", ["cause"], registry=REGISTRY)

ACCEPTED = INTENTS.labels("ok")
