# How the bias checks weigh the classes of cue words in zh/ and en/biases.yaml. Model-written.
#
# A bias needs one of its `grounds`; these and its `signs` then add up, and `enough` points make a finding. A word
# counts once. A list gives the points for a class's first and second occurrence. Sound thinking takes points away.
# `evidence` is for the sources cited in answer to a question that asks for a judgement.
enough: 5
across_clauses: 1  # for three or more cues in several clauses, as a reason and its conclusion are
margin: 1  # of two biases seen in the same words, one that trails by more than this is dropped
everywhere: {deliberating: -2, weighing: -5, asks_a_figure: -6}
biases:
  confirmation:
    grounds: {prove_me: 6, belief: 3, selective: [3, 1], dismiss: [3, 1], vindicated: 4}
    signs: {seek_support: 2, agreeing: 2, opposing: 3, evidence: 1, recurring: 1, certain: 1, open_minded: -5}
    evidence:
      - {grounds: {merit: 5}, signs: {fault: -6}}
      - {grounds: {fault: 5}, signs: {merit: -6}}
  sunk_cost:
    grounds: {spent: [2, 1], in_vain: 4, too_far: 4}
    signs:
      {so_far: 1, long: 1, quit: 1, cannot: 1, persist: 1, obliged: 3, reluctant: 2, wasted: 3, letting_go: -6, content: -3}
  anchoring:
    grounds: {first_figure: 2, anchor: 3}
    signs: {figure: [1, 1], bargain: 2, near_it: 2, inferring: 1, sounds: 1, unchecked: 2, loss_frame: -1}
  framing:
    grounds: {gain_frame: 2, loss_frame: 2, wording: [3, 1], per_day: 3, sounds: 2}
    signs: {share: [1, 1], feeling: [1, 1], choosing: 1, contrast: 1, equivalent: 2, per_year: 1}
    evidence:
      - {grounds: {success_rate: 4}, signs: {figure: 1, loss_frame: -6}}
  dunning_kruger:
    grounds: {novice: 3, easy: 3, belittle: 2}
    signs: {mastery: 3, bold: [2, 1], expert: 1, certain: 1, humble: -5, seasoned: -4}
  survivorship:
    grounds: {winners: [3, 1], survivors: [3, 1], anecdote: 2, unharmed: 3}
    signs: {all_did: 1, generalise: 2, me_too: 2, inferring: 1, praise: 1, unheard: 3, losers: -5}
    evidence:
      - {grounds: {success_story: 5}, signs: {losers: -6}}
