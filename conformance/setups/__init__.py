"""What makes the generated files of the profiles in `analyzers/`."""
