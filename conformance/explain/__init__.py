"""`explain`: one pair of texts, stage by stage."""
