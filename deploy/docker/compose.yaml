# The portal behind Caddy, on one machine. Settings go in a .env file beside this one.
name: curfew

services:
  portal:
    build: ../..
    environment:
      PUBLIC_URL: https://${DOMAIN:?set it to the host name that players use}
      # The portal publishes no port, so every request has come through Caddy.
      TRUST_PROXY: "true"
      # These are passed on if they are set.
      ADMIN_PASSWORD:
      ARENA_PROCESSES:
      MAX_ROOMS:
      PASSCODE:
      RATE_LIMIT:
      REPLAYS_KEPT:
      TIME_ZONE:
    networks: [inside]
    volumes:
      - data:/data
      - backups:/backups
    restart: unless-stopped
    stop_grace_period: 15s
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  caddy:
    image: caddy:2-alpine
    environment:
      DOMAIN: ${DOMAIN:?}
      PORTAL: portal:3000
    # IPv4 only. Docker would relay IPv6 from an address of its own, and those players would
    # share one set of rate limits.
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443", "0.0.0.0:443:443/udp"]
    networks: [default, inside]
    volumes:
      - ../caddy/portal.Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

networks:
  inside:
    internal: true

volumes:
  data:
  backups:
  certificates:
