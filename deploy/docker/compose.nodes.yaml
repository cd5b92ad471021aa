# Two arena nodes behind Caddy, on a machine of their own.
name: curfew-nodes

x-cluster: &cluster
  REDIS_URL: redis://:${REDIS_PASSWORD:?copy it from the portal}@${REDIS_HOST:?copy it from the portal}:6379
  ARENA_SECRET: ${ARENA_SECRET:?copy it from the portal}

x-node: &node
  build: ../..
  command: [arena]
  restart: unless-stopped
  # A stopping node hands its matches back first.
  stop_grace_period: 15s
  init: true
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  node-1:
    <<: *node
    environment:
      <<: *cluster
      ARENA_URL: https://${NODES_DOMAIN:?}/1/

  node-2:
    <<: *node
    environment:
      <<: *cluster
      ARENA_URL: https://${NODES_DOMAIN:?}/2/

  caddy:
    image: caddy:2-alpine
    environment:
      NODES_DOMAIN: ${NODES_DOMAIN:?set it to the host name of this machine}
      NODE_1: node-1:3000
      NODE_2: node-2:3000
    ports: ["80:80", "443:443"]
    volumes:
      - ../caddy/nodes.Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  certificates:
