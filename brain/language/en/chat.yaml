messages:
  steps: "**Steps**"
  assumptions: "**Assumed**"
  warnings: "**Warnings**"
  sources: "**Sources**"
  nearest: "**Nearest evidence**"
  missing: "To call {tool}, I need: {wanted}."
  wanted: "{name} ({about})"
  unsure: "I think this is for {tool}, but I am not sure of its arguments: {arguments}. Say yes, or put it another way."
  invalid: "I cannot call {tool} with these values: {cause}"
  failed_before: "{call} did not work before, so I have not repeated it. Say \"try again\" if things have changed."
  failed: "{call} failed: {result}"
  done: Done.
  called: "Called {call}"
  carried: "{name} = {value}, as in the last call"
  not_done: "Not done: {clause}"
  too_many: I stopped after {count} calls.
  no_tool: " None of the tools fits this request."
  nothing_found: " Looking it up with {tools} found nothing."
  found: "According to {tool}: {text}"
  no_shape: "The answer does not fit the JSON Schema that was asked for: {answer}"
  cancelled: All right, I have not called it.
