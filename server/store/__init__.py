"""Everything that outlives a server, in SQLite or PostgreSQL."""
