"""Mail, kept in the database until its server has taken it."""
