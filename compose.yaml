# Put DISCORD_TOKEN=... in a file named .env beside this one, and run `docker compose up -d`.
services:
  gomoku:
    build:
      context: .
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]
    tmpfs: [/tmp]
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN=... in a file named .env}
      DATABASE_URL: ${DATABASE_URL:-sqlite://gomoku.db}
      GOMOKU_SHARDS: ${GOMOKU_SHARDS:-}
    volumes:
      - data:/data

volumes:
  data:
