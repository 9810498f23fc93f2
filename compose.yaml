# docs/production.md lists what goes in `.env`. A TLS proxy on this machine forwards to the webs.
x-kisarra: &kisarra
  build: { context: ., dockerfile: Containerfile }
  restart: unless-stopped
  # Raw, or compose would take a $ in a secret for a variable, and cut it there.
  env_file: [{ path: .env, format: raw }]
  environment:
    DATABASE_URL: postgres://kisarra:${POSTGRES_PASSWORD:?set it in .env}@postgres/kisarra
    REDIS_URL: redis://redis/0
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_started }

services:
  migrate:
    <<: *kisarra
    command: migrate
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }
  web:
    <<: *kisarra
    ports: ["127.0.0.1:8000:8000"]
  web-2:
    <<: *kisarra
    ports: ["127.0.0.1:8001:8000"]
  worker:
    <<: *kisarra
    command: worker --queues turns
    deploy: { replicas: 2 }
  bot-worker:
    <<: *kisarra
    command: worker --queues bots,rehearsals
  errand-worker:
    <<: *kisarra
    command: worker --queues errands
  beat:
    <<: *kisarra
    command: beat
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: kisarra
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username kisarra
      interval: 2s
      retries: 30
  redis:
    image: redis:7
    restart: unless-stopped
    # Everything that matters is in the database, so Redis keeps nothing on disk.
    command: ["redis-server", "--save", ""]

volumes:
  database:
