services:
  ninefold:
    build: .
    ports:
      # Plain HTTP, so for this machine only. A proxy that does TLS serves the others.
      - "127.0.0.1:8080:8080"
    environment:
      NINEFOLD_STORE: redis://redis:6379
    depends_on:
      redis:
        condition: service_healthy
    read_only: true
    stop_grace_period: 30s
    restart: unless-stopped

  redis:
    image: redis:7-alpine
    command: ["redis-server", "--appendonly", "yes", "--appendfsync", "always", "--maxmemory-policy", "noeviction"]
    volumes:
      - redis-data:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 2s
      timeout: 2s
      retries: 30
    restart: unless-stopped

volumes:
  redis-data:
