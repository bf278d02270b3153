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
  conflict: "The {column} column came to another result: {text}"
  wrong_unit: The question asks for {unit}, and the answer is another kind of quantity.
  unsupported: "No source has these figures: {figures}."
  generic: A general method is no answer to this concrete question.
  no_reason: The text that was found gives no reason.
  no_number: The question asks for a number, and the text that was found has none.
  first_hop: "The text that was found answers only the first step of the question. It says nothing of: {missing}."
