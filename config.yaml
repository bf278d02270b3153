# Local Brain's settings. A key left out keeps its default, and BRAIN_SECTION__KEY overrides any of them.
# A running server applies an edit within two seconds. Times are in seconds.
brain: 1  # the version of the workspace format

time_zone: null  # for "today" and other relative dates, such as Asia/Shanghai; null is this machine's zone

thinking:
  deadline: 20                 # for the whole question, across all columns
  min_confidence: 0.45         # the floor under all columns: below it not even a partial answer is shown
  early_exit_confidence: 0.70  # the share of the question that the best passage must hold for retrieval to stop
  bm25_min_score: 0.50         # a passage is a candidate at this share of the best score or more
  domain_boost: 2.0            # added to the BM25 score of a passage from the question's domain
  max_depth: 3                 # how deeply sub-questions may nest
  second_pass: 5               # how long the other columns get to do better, after a HIGH warning

reasoning:
  reach: 1.0            # how many edges of the concept graph a missing concept is expanded over; 0 is none
  max_rounds: 4         # of retrieval for one question ...
  max_seconds: 3        # ... and the time for them all
  coverage: 0.8         # the weighted share of a question that evidence must hold to bear on it
  max_steps: 6          # the most quotes in a chain, or rows in a comparison
  excluded_domains: []  # never quoted in a chain, comparison or plan, such as [finance]

perception:
  cue_confidence: 0.60  # at this confidence or less, the cue rules hand over to the prototype questions
  min_similarity: 0.45  # how like a prototype a question must be to take its intent
  default_intent: FACT  # for a question that is like none
  context_turns: 6      # how many earlier turns of a conversation a question sees
  domains: {}           # words that point to your own domains, such as {hr: [年假, annual leave]}

knowledge:
  starter: true  # false leaves out the bundled, model-written genepool; your own genepool/ stays
  keep_originals: true  # a copy of each document's file goes into the store, for the console to show and give back
  synonyms: []   # groups of words that mean the same, such as [[年假, 带薪休假], [PTO, annual leave]]
  terms: []      # names that a passage must hold whole if the question does, such as [星河一号, Falcon Pro]

# The optional models of the `dense` extra. They are used once `brain models pull` has prepared them.
models:
  enabled: true  # false answers by keywords alone
  embedder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2  # a name on the hub, or a folder
  reranker: cross-encoder/mmarco-mMiniLMv2-L12-H384-v1                   # a name on the hub, or a folder
  folder: null         # where prepared models are kept; null is your user cache, shared by all workspaces
  exact_search: 20000  # with more vectors than this, search goes through an approximate index

learning:
  enabled: true          # false stops all learning; what has been learned still answers
  memory: true           # lessons are taken, and answer
  tools: true            # tool calls are remembered, and used again
  exploring: true        # a blocked question may be looked up: by a read-only tool, or by `brain study`
  sleep: true            # feedback is replayed and lessons are consolidated, in the background or on request
  soft_alignment: false  # a right verdict moves the lesson towards the question
  alignment_step: 0.1    # the share of the way that soft alignment moves a lesson
  associative: false     # a linear associative memory gives a further signal
  benchmark_mode: false  # true freezes learning: what has been learned answers, and nothing changes
  surprise_thresh: 0.3   # a verdict that differs from the confidence by more than this is learned from at once
  provisional_ttl: 3600  # how long a lesson from a tool's result lasts, unless feedback confirms it
  layers:                # a lesson scores +1 for each right verdict, and -2 for each wrong one
    use_bonus: 0.25      # added to a lesson's score for each doubling of its uses
    promote_at: 3        # the score that moves a lesson from fast to core
    archive_at: -5       # the score that archives a lesson
    fast_cap: 20000      # beyond this many, the worst and oldest in fast are archived
  contradictions:
    similarity: 0.9      # questions this alike, with different answers, contradict each other
    certainty: 0.8       # the level of the Wilson intervals by which feedback judges a contradiction
  replay:                # what sleep does
    after: 20            # this many blocked questions and verdicts start a sleep in the background
    epochs: 3            # a sleep's passes over the verdicts and lessons
    step_scale: 1.0      # scales every step that a sleep takes
    priority_mix: 0.5    # 0 replays all verdicts alike, and 1 in proportion to their surprise
    decay: 0.02          # the share of an unverified association that fades in one sleep

chat:
  respond_mode: plain  # `llm` lets the model of columns.model reword each answer, if it adds and loses nothing
  min_fit: 0.5         # how likely it must be that a tool is meant for a request
  min_arguments: 0.25  # with arguments less likely to be right than this, it asks before it calls
  max_calls: 8         # the most tool calls for one request
  retry_after: 600     # a call that failed is not made again for this long, nor ever in the same conversation
  explore_budget: 3    # the most look-ups that it makes on its own initiative in one conversation
  explore_decay: 0.9   # each such look-up multiplies the promise of the next by this
  read_only: [search, read, list, get]  # it explores only with tools whose names have one of these as their verb

# The self loop, which an agent steps over MCP or under /v1/loop/. docs/self-loop.md has the formulas.
loop:
  summon_threshold: 0.4  # at this intensity or more, `summon` starts the loop; `brain calibrate --summon` fits it
  session_cooldown: 2    # between two summons in one session
  overall_cooldown: 0.2  # between any two summons
  max_loop_steps: 12     # the most ticks for one goal
  converged_at: 0.05     # the loop ends at this d₁ or less, or when no more gain than this is predicted ...
  patience: 3            # ... from this many rounds
  same_meaning: 0.9      # with models, a word this like one in the evidence, by cosine, counts as covered in d₁
  baseline_rate: 0.3     # how far each tick moves the session's baseline towards its d₁
  max_reach: 2           # γ starts at reasoning.reach, and in calm relaxes towards this
  reach_rate: 0.5        # how far each tick moves γ towards its target
  calm_after: 1          # ticks closer together than this are rapid
  cross_gain: 0.5        # the weight of earlier context in a round's retrieval, before any feedback
  gain_range: 0.4        # feedback never moves it further than this, either way
  gain_rate: 0.1         # how far a verdict moves it towards that bound
  keep_snapshots: 50     # the newest this many summons and ticks of each session are kept
  keep_sessions: 1000    # and the sessions that were last used

# B_mind, the estimate of a caller's strain that decides how much an answer over MCP shows.
strain:
  repetition: 0.6      # the most that repeated questions alone can give
  haste: 0.3           # likewise short intervals
  anxiety: 0.6         # likewise anxious wording
  same_question: 0.7   # questions that share this much of their terms are repeats
  short_interval: 10   # questions closer together than this are hasty
  half_life: 300       # an earlier question counts half after this long
  standard_above: 0.4  # above this B_mind the panel is standard
  minimal_above: 0.7   # and above this, minimal

# When passages from two domains answer equally well, a question about a noise, a smell or a colour goes to the
# domain with the greater weight for that sense. These never change routing.
cortex_weights:
  mechanical:  {sight: 0.5, hearing: 0.9, smell: 0.3, taste: 0.0, touch: 0.8}
  electronics: {sight: 0.6, hearing: 0.4, smell: 0.6, taste: 0.0, touch: 0.5}
  chemistry:   {sight: 0.8, hearing: 0.1, smell: 0.9, taste: 0.7, touch: 0.3}
  chemical:    {sight: 0.6, hearing: 0.4, smell: 0.8, taste: 0.2, touch: 0.4}
  physics:     {sight: 0.7, hearing: 0.6, smell: 0.1, taste: 0.1, touch: 0.5}

# How every column is run. Any of these keys may be repeated under one column, in `columns`.
dispatch:
  timeout: 5             # after this long the question moves on without the column
  fallback: [fact]       # who is asked next, in order, when the column has no answer
  min_confidence: 0.70   # an answer below this is at most a partial one
  isolation: thread      # or `process`: slower to start, but it is killed at its timeout
  memory_mb: 1024        # the cap on such a process, where the system has one
  concurrency: 4         # calls at once; a hung thread keeps its place, so hung work cannot pile up
  breaker_failures: 3    # after this many errors or timeouts in a row the column is skipped
  breaker_cooldown: 30   # a skipped column gets one trial after this long

# Each column's own section, which it reads as `context.settings`.
columns:
  fact:
    timeout: 15
    fallback: [data, formula, tool, algebra]
    min_confidence: 0.72
    passages: 8       # how many passages are read for one question
    tie_margin: 0.2   # sentences this close in log-odds are a tie, for `cortex_weights` to break
    rerank_below: 0.95  # with models, an answer that keywords leave less sure than this goes to the cross-encoder
    rerank_sentences: 5  # the cross-encoder reads at most this many sentences
  memory:
    timeout: 15
    min_confidence: 0.45
    lone_min_confidence: 0.60  # what a lesson needs when no other wording has its answer
    overrule_at: 0.85  # a lesson this sure is asked before every other column; a less sure one after them
  reason:
    timeout: 15
  compound:
    timeout: 20
    max_parts: 6  # a message that asks more things than this is not taken apart
  think:
    timeout: 15
  formula:
    timeout: 15
    fallback: [tool, algebra, data, fact]
    max_formulas: 7     # the longest chain
    max_search: 3000    # partial chains examined before giving up
    tie_margin: 0.3     # readings this close in cost that disagree give `clarify`; one formula costs 0.4
    tolerance: 0.03     # inputs that differ by more than this share contradict each other
  tool:
    fallback: [algebra, formula, data, fact]
    holidays: {}  # years to add or correct, such as {2031: {rest: [2031-01-01], work: [2031-01-26]}}
  algebra:
    timeout: 10
    fallback: [tool, formula, fact]
    isolation: process  # an integral may never end
    concurrency: 2
  trend:
    timeout: 15
    max_formulas: 3  # the longest chain of formulas behind a qualitative answer
  logic:
    max_length: 4000     # the longest question, in characters, that is read as a deduction
    max_facts: 20000     # the largest a deduction may grow when its quantifiers are written out
    max_work: 5000000    # z3's resource limit for one check, a few seconds' worth
  data:
    timeout: 15
    fallback: [fact, tool, formula]
    max_rows: 1000  # a longer result is cut, and says so
    sources: {}     # live databases, such as {erp: {url: "sqlite:////srv/erp.db", writable: false}}
    writable: []    # the added files whose tables a confirmed request may change
    aliases: {}     # your words for tables, columns and values, such as {orders.amount: [销售额, revenue]}
  model:
    timeout: 15
    url: null        # of a local OpenAI-compatible server, such as Ollama's http://localhost:11434/v1
    name: null       # the model to ask; null is the first that the server lists
    api_key: null    # if the server wants one
    max_tokens: 400  # the longest text that the model may write
    passages: 4      # the most passages that the model is given as evidence

plugins:
  disabled: []  # names as `brain plugins` shows them, such as [finance.yaml, columns.tool]
  replace: {}   # a name and the module or file that takes its place, such as {stages.expression: my/wording.py}

traces:
  keep: 10000    # the newest this many are kept
  keep_days: 30  # no trace or conversation older than this is kept

# For several machines: see docs/replicas.md. These two sections are read at the start only.
store:
  url: null        # of a PostgreSQL database, such as postgresql://brain@db/brain; null is a SQLite file in data/
  timeout: 5       # PostgreSQL or OpenSearch counts as down when it has been silent for this long
  connections: 20  # the most that each process makes to PostgreSQL, beside one that watches it

index:
  url: null  # of an OpenSearch cluster for the keyword index, such as http://search:9200; null keeps it in data/
  shards: 1  # the parts of a new index in OpenSearch
  copies: 0  # how many more nodes hold each part of a new index

server:
  keys: {}             # API keys by name, which any address but loopback needs: {ops: {key: A-LONG-SECRET, role: admin}}
  rate_limit: 0        # requests a minute from one key or address, in each worker; 0 is no limit
  queue: 128           # requests at once in each worker; any more get 503
  grace: 30            # how long running requests may take to finish, once the server is told to stop
  log_questions: false  # true puts each question's text in the log
  allowed_hosts: []    # Host names to answer to, besides loopback and the address given to `brain serve`
  allowed_origins: []  # web origins that may call the API, besides the server's own
