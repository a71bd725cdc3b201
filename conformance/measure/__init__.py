"""Recall loss on a user's own documents: sampled words, retyped as people type them, and asked of the engine."""
