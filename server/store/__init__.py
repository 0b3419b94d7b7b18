"""Everything that outlives a server: matches, boards and jobs, in SQL."""
