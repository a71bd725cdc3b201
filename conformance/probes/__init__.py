"""What makes cases: fuzzing, the sweep of Unicode, and retyping a corpus."""
