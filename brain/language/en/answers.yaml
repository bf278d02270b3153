comma: ", "
messages:
  unknown: I don't know.
  unsure: "I am not sure. The nearest I have: {text}"
  gaps: " (Nothing covers: {gaps}.)"
  error: The {column} column failed and took no part.
  timeout: The {column} column timed out and took no part.
  busy: The {column} column was still busy with earlier questions and took no part.
  breaker_open: The {column} column has failed repeatedly and is being skipped for a while.
  out_of_time: Time ran out before the {column} column was asked.
  check_failed: The check {check} failed to run.
