# Croupier, Redis, and Caddy for https:// and wss://. Put DOMAIN and CROUPIER_HOST_KEY in .env beside this file.
name: croupier

services:
  croupier:
    build:
      context: ../..
      dockerfile: deploy/docker/Dockerfile
    environment:
      CROUPIER_HOST_KEY: ${CROUPIER_HOST_KEY:?put a long random key in .env}
      CROUPIER_PUBLIC_URL: https://${DOMAIN:?put the name of this server in .env}
      CROUPIER_REDIS_URL: redis://redis:6379
      # Docker's address pools. The port is not published, so only Caddy can reach it from them.
      CROUPIER_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    depends_on:
      redis:
        condition: service_healthy
    volumes: ["backups:/data"]
    networks: [web, store]
    user: croupier # A new named volume is already this user's, so the container needs no capability.
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 30s
    restart: unless-stopped

  redis:
    image: redis:8.8
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction, --save, ""]
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      start_period: 60s
    volumes: ["redis:/data"]
    networks: [store]
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]
    networks: [web]
    restart: unless-stopped

networks:
  web:
  store:
    internal: true

volumes:
  backups:
  redis:
  caddy:
