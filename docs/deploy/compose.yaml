services:
  hexfarer:
    build: ../..
    restart: unless-stopped
    read_only: true
    mem_limit: 1g # for each worker
    stop_grace_period: 35s
    environment:
      HEXFARER_PUBLIC_URL: https://${DOMAIN:?set DOMAIN to the public host name}
      HEXFARER_API_KEYS: # from your shell, if it is set there
      HEXFARER_WORKERS: "1"
      # Above Caddy's two minutes, so that Caddy is the one to close an idle connection.
      HEXFARER_TIMEOUT_SECONDS: "130"
  proxy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to hexfarer:8000
    ports: ["80:80", "443:443"]
    volumes: ["certificates:/data"]
volumes:
  certificates:
