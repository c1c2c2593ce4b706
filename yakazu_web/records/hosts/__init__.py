"""Running a server: who may open the host's page, its health, and the backups that were taken."""
