"""What the brain is taught, and what it learns from feedback."""
