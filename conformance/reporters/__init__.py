"""Renderings of a result. They read nothing else."""
