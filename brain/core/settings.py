"""The shape of config.yaml. Its values and their meanings stand in that file alone."""

from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt, SecretStr, field_validator

from brain.core.yamlfile import Strict

Share = Annotated[float, Field(ge=0, le=1)]
Seconds = Annotated[float, Field(gt=0, le=86_400)]
Word = Annotated[str, Field(pattern=r"\w")]
Sense = Literal["sight", "hearing", "smell", "taste", "touch"]


class Thinking(Strict):
    deadline: Seconds
    min_confidence: Share
    early_exit_confidence: Share
    bm25_min_score: Share
    domain_boost: NonNegativeFloat
    max_depth: NonNegativeInt
    second_pass: Seconds


class Reasoning(Strict):
    reach: Annotated[float, Field(ge=0, le=4)]
    max_rounds: PositiveInt
    max_seconds: Seconds
    coverage: Share
    max_steps: PositiveInt
    excluded_domains: list[str]


class Perception(Strict):
    cue_confidence: Share
    min_similarity: Share
    default_intent: str
    context_turns: NonNegativeInt
    domains: dict[str, list[str]]


class Knowledge(Strict):
    starter: bool
    keep_originals: bool
    synonyms: list[Annotated[list[Word], Field(min_length=2)]]
    terms: list[Word]


class Models(Strict):
    enabled: bool
    embedder: Word
    reranker: Word
    folder: Path | None
    exact_search: PositiveInt


class Layers(Strict):
    use_bonus: NonNegativeFloat
    promote_at: PositiveFloat
    archive_at: Annotated[float, Field(lt=0)]
    fast_cap: PositiveInt


class Contradictions(Strict):
    similarity: Share
    certainty: Annotated[float, Field(gt=0, lt=1)]


class Replaying(Strict):
    after: PositiveInt
    epochs: Annotated[int, Field(ge=1, le=100)]
    step_scale: Annotated[float, Field(gt=0, le=2)]
    priority_mix: Share
    decay: Share


class Learning(Strict):
    enabled: bool
    memory: bool
    tools: bool
    exploring: bool
    sleep: bool
    soft_alignment: bool
    alignment_step: Share
    associative: bool
    benchmark_mode: bool
    surprise_thresh: Share
    provisional_ttl: PositiveFloat
    layers: Layers
    contradictions: Contradictions
    replay: Replaying


class Chat(Strict):
    respond_mode: Literal["plain", "llm"]
    min_fit: Share
    min_arguments: Share
    max_calls: PositiveInt
    retry_after: NonNegativeFloat
    explore_budget: NonNegativeInt
    explore_decay: Share
    read_only: list[Word]


class Loop(Strict):
    summon_threshold: Share
    session_cooldown: NonNegativeFloat
    overall_cooldown: NonNegativeFloat
    max_loop_steps: PositiveInt
    converged_at: Share
    patience: PositiveInt
    same_meaning: Share
    baseline_rate: Share
    max_reach: Annotated[float, Field(ge=0, le=4)]
    reach_rate: Share
    calm_after: Seconds
    cross_gain: Share
    gain_range: Share
    gain_rate: Share
    keep_snapshots: PositiveInt
    keep_sessions: PositiveInt


class Strain(Strict):
    repetition: Share
    haste: Share
    anxiety: Share
    same_question: Share
    short_interval: Seconds
    half_life: Seconds
    standard_above: Share
    minimal_above: Share


class Dispatch(Strict):
    timeout: Seconds
    fallback: list[str]
    min_confidence: Share
    isolation: Literal["thread", "process"]
    memory_mb: PositiveInt
    concurrency: Annotated[int, Field(gt=0, le=10_000)]
    breaker_failures: PositiveInt
    breaker_cooldown: NonNegativeFloat


class Plugins(Strict):
    disabled: list[str]
    replace: dict[str, str]


class Traces(Strict):
    keep: PositiveInt
    keep_days: PositiveFloat


class Storage(Strict):
    url: str | None
    timeout: Annotated[int, Field(ge=2, le=600)]
    connections: Annotated[int, Field(ge=8, le=1000)]


class Index(Strict):
    url: str | None
    shards: Annotated[int, Field(ge=1, le=256)]
    copies: Annotated[int, Field(ge=0, le=16)]


class ApiKey(Strict):
    key: Annotated[SecretStr, Field(min_length=16)]
    role: Literal["ask", "admin"] = "ask"


class Server(Strict):
    keys: dict[Annotated[str, Field(pattern=r"^[\w.@-]{1,64}$")], ApiKey]
    rate_limit: NonNegativeInt
    queue: PositiveInt
    grace: PositiveInt
    log_questions: bool
    allowed_hosts: list[str]
    allowed_origins: list[str]

    @field_validator("keys")
    @classmethod
    def _distinct(cls, keys: dict[str, ApiKey]) -> dict[str, ApiKey]:
        if len({entry.key for entry in keys.values()}) < len(keys):
            raise ValueError("two names have the same key")
        return keys


class Settings(Strict):
    brain: Literal[1]
    time_zone: ZoneInfo | None
    thinking: Thinking
    reasoning: Reasoning
    perception: Perception
    knowledge: Knowledge
    models: Models
    learning: Learning
    chat: Chat
    loop: Loop
    strain: Strain
    cortex_weights: dict[str, dict[Sense, Share]]
    dispatch: Dispatch
    columns: dict[str, dict[str, Any]]
    plugins: Plugins
    traces: Traces
    store: Storage
    index: Index
    server: Server
