# Put your settings in a file named .env beside this one, and run `docker compose up -d`:
#
#   DISCORD_TOKEN=...
#   GOMOKU_DOMAIN=gomoku.example.org     # for the board in the browser; leave it out for none
#
# Any other setting can go there too: config.toml names them.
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
    env_file:
      - path: .env
        required: false
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN=... in a file named .env}
      DATABASE_URL: ${DATABASE_URL:-}
      GOMOKU_SHARDS: ${GOMOKU_SHARDS:-}
      GOMOKU_DOMAIN: ${GOMOKU_DOMAIN:-}
      GOMOKU_BACKUPS_FOLDER: ${GOMOKU_BACKUPS_FOLDER-backups}
      # This port is not published, so only Caddy reaches it, from an address that Docker chooses.
      GOMOKU_WEB: ${GOMOKU_WEB:-${GOMOKU_DOMAIN:+0.0.0.0:7118}}
      GOMOKU_WEB_PROXIES: ${GOMOKU_WEB_PROXIES:-${GOMOKU_DOMAIN:+10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}}
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    # One with a domain, and none without.
    scale: 0${GOMOKU_DOMAIN:+1}
    restart: unless-stopped
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      GOMOKU_DOMAIN: ${GOMOKU_DOMAIN:-}
      GOMOKU_BOARD: gomoku:7118
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
