"""Running columns under deadlines, so that a failing one cannot take the others with it."""
