"""`init`: a first configuration, from a team's own index definition, schema or database."""
