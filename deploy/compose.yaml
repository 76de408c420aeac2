# nginx, three servers and PostgreSQL on one Linux host; see docs/hosting.md.
# All share the host's network, so nginx.conf works as it is and sees visitors' own addresses.
# Only nginx listens beyond loopback.

name: pizzanight

x-service: &service
  network_mode: host
  restart: unless-stopped

x-server: &server
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  entrypoint: pizzanight serve --no-browser --log-format json --host 127.0.0.1 --trusted-proxy 127.0.0.1
  environment:
    PIZZANIGHT_DATABASE: postgresql://pizzanight@127.0.0.1/pizzanight
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
  depends_on:
    postgres:
      condition: service_healthy
  init: true
  stop_grace_period: 20s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  server1:
    <<: *server
    command: --port 8001
  server2:
    <<: *server
    command: --port 8002
  server3:
    <<: *server
    command: --port 8003

  nginx:
    <<: *service
    image: nginx:stable
    depends_on: [server1, server2, server3]
    ulimits:
      nofile: 65536
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - /etc/pizzanight/tls:/etc/pizzanight/tls:ro

  postgres:
    <<: *service
    image: postgres:15
    command: postgres -c listen_addresses=127.0.0.1
    environment:
      POSTGRES_USER: pizzanight
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      POSTGRES_INITDB_ARGS: --auth-host=scram-sha-256 # By default, loopback needs no password.
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U pizzanight
      interval: 2s
      retries: 30
    volumes:
      - games:/var/lib/postgresql/data

volumes:
  games:
