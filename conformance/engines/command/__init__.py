"""Any engine, through an adapter in any language."""
