services:
  brain:
    build: .
    ports: ["8045:8045"]
    environment:
      BRAIN_SERVER__KEYS__ADMIN__KEY: ${ADMIN_KEY:?set ADMIN_KEY to a secret of 16 characters or more}
      BRAIN_SERVER__KEYS__ADMIN__ROLE: admin
    volumes: ["workspace:/workspace"]
    restart: unless-stopped
    stop_grace_period: 40s  # longer than server.grace

volumes:
  workspace:
