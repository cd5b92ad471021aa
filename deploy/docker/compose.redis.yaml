# Added to compose.yaml, this lets arena nodes join the portal.
services:
  portal:
    environment:
      REDIS_URL: redis://:${REDIS_PASSWORD:?make one with openssl rand -hex 32}@redis:6379
      ARENA_SECRET: ${ARENA_SECRET:?make one with openssl rand -hex 32}
    depends_on: [redis]

  redis:
    image: redis:7-alpine
    # Nothing is saved, because all that must last is in the portal's database.
    command: [redis-server, --requirepass, "${REDIS_PASSWORD:?}", --save, ""]
    # Docker's ports get past ufw, so this one is opened on the private network alone.
    ports:
      - host_ip: ${REDIS_HOST:?set it to the address of the portal on the private network}
        published: 6379
        target: 6379
    networks: [default, inside]
    restart: unless-stopped
    user: redis
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
