# The full stack on one machine: POSTGRES_PASSWORD=... docker compose -f infra/compose.yaml up --build
name: throwdown

x-settings: &settings
  DATABASE_URL: postgres://throwdown:${POSTGRES_PASSWORD:?set it, to letters and digits}@postgres/throwdown
  KAFKA_BROKERS: kafka:9092
  PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}
  SIGN_UP: ${SIGN_UP:-}
  MEMBERS_ONLY: ${MEMBERS_ONLY:-}
  OIDC_ISSUER: ${OIDC_ISSUER:-}
  OIDC_CLIENT_ID: ${OIDC_CLIENT_ID:-}
  OIDC_CLIENT_SECRET: ${OIDC_CLIENT_SECRET:-}
  OIDC_NAME: ${OIDC_NAME:-}
  OIDC_DOMAINS: ${OIDC_DOMAINS:-}
  OIDC_ONLY: ${OIDC_ONLY:-}
  SMTP_URL: ${SMTP_URL:-}
  IMAP_URL: ${IMAP_URL:-}
  MAIL_FROM: ${MAIL_FROM:-}
  MAIL_DAILY_LIMIT: ${MAIL_DAILY_LIMIT:-}
  ALLOW_PRIVATE_URLS: ${ALLOW_PRIVATE_URLS:-}

x-process: &process
  build: { context: .., dockerfile: infra/Dockerfile }
  init: true
  restart: unless-stopped
  stop_grace_period: 30s

services:
  api:
    <<: *process
    command: api
    environment:
      <<: *settings
      PORTAL_URL: http://portal:3000
      # The portal, and a proxy on the host, call from the private network.
      TRUST_PROXY: uniquelocal
    ports: ['127.0.0.1:3000:3000']
    depends_on:
      postgres: { condition: service_healthy }

  worker:
    <<: *process
    command: worker
    environment: *settings
    depends_on:
      postgres: { condition: service_healthy }
      kafka: { condition: service_started }

  portal:
    <<: *process
    command: portal
    environment:
      API_URL: http://api:3000/graphql
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: throwdown
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username throwdown
      interval: 2s
      retries: 30

  kafka:
    image: apache/kafka:4.1.1
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false'
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: ['kafka:/var/lib/kafka/data']

volumes:
  postgres:
  kafka:
