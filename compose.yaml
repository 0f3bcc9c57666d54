services:
  gondolier:
    build: .
    env_file: .env
    environment:
      # Overrules .env, whose folder is one on the host.
      GONDOLIER_DATA_DIR: /data
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    # Discord allows a bot 1,000 new connections a day, and Docker restarts faster than that.
    # So a start within 90 seconds of the last one waits first.
    entrypoint:
      - sh
      - -c
      - |
        if [ "$$1" = run ]; then
          [ -z "$$(find /tmp/started -newermt '90 seconds ago' 2>/dev/null)" ] || sleep 90
          touch /tmp/started
        fi
        exec gondolier "$$@"
      - gondolier
    command: [run]
    stop_grace_period: 30s

volumes:
  data:
