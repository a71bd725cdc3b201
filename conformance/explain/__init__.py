"""`explain`: one document and one query, stage by stage."""
