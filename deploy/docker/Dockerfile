# From the repository's root: docker build -f deploy/docker/Dockerfile -t croupier .

# Any Debian with Python 3.11 or later, and its venv module, can stand in.
ARG BASE=docker.io/library/python:3.14-slim

FROM $BASE AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY service service
COPY foundry-module foundry-module
# py-rattler only installs a Redis where there is none, and the image has Debian's.
RUN python -m venv /opt/croupier \
 && /opt/croupier/bin/pip install --no-cache-dir -c constraints.txt . \
 && /opt/croupier/bin/pip uninstall --yes py-rattler pip

FROM $BASE
# The embedded Redis, for when CROUPIER_REDIS_URL is not set.
RUN apt-get update \
 && apt-get install -y --no-install-recommends redis-server \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 10001 --create-home croupier \
 && install -d -o croupier -g croupier -m 700 /data
COPY --from=build /opt/croupier /opt/croupier
COPY deploy/docker/croupier /opt/croupier/entry/croupier
# A container host may set PORT to another.
ENV PATH=/opt/croupier/entry:$PATH CROUPIER_HOST=0.0.0.0 PORT=30100 CROUPIER_DATA_DIR=/data
WORKDIR /data
VOLUME /data
EXPOSE 30100
HEALTHCHECK --start-period=30s CMD python -c "import urllib.request as web; web.urlopen('http://127.0.0.1:${CROUPIER_PORT:-$PORT}/readyz', timeout=5)"
# It starts as root only to take over /data, and then runs as user 10001.
CMD ["croupier", "serve"]
