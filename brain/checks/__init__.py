"""The bundled checks for cognitive biases: one plugin each."""
