"""The paper's recipe with vLLM's own `beam_search` under a grammar, and its fastest correct scoring.

Runs where vLLM is installed. Reads its work as JSON, and prints (seconds, plans) for each instruction.
"""

import json
import sys
import tempfile
import time
from typing import Any

import transformers

from planner.lm.engines import vllm_engine, vllm_grammar

BEAMS = 10
SLOT = "{object}"


def main(work: dict[str, Any], scratch: str) -> None:
    # After vllm_engine, which sets vLLM's variables.
    from vllm import LLM, SamplingParams
    from vllm.sampling_params import BeamSearchParams, StructuredOutputsParams

    # A beam ends only at the end-of-text token, so the full stop is made that token.
    transformers.AutoTokenizer.from_pretrained(work["model"], eos_token=".").save_pretrained(scratch)
    llm = LLM(
        work["model"],
        tokenizer=scratch,
        dtype=work["dtype"],
        max_model_len=1024,
        gpu_memory_utilization=0.4,
        logits_processors=[f"{vllm_grammar.__name__}:GrammarProcessor"],
        structured_outputs_config={"backend": "xgrammar"},
        **vllm_engine.platform_options(),
    )
    encode = llm.get_tokenizer().encode
    direct = "".join(f"{instruction} = {plan}\n" for instruction, plan in work["examples"])
    channel = "".join(f"{plan} = {instruction}\n" for instruction, plan in work["examples"])
    actions = (
        json.dumps(f" {text}").replace(SLOT, '" object "').removesuffix(' ""') for text in work["actions"]
    )
    rules = ['root ::= subgoal ("," subgoal)*', f"subgoal ::= {' | '.join(actions)}"]
    rules.append(f"object ::= {' | '.join(map(json.dumps, work['objects']))}")
    grammar = StructuredOutputsParams(grammar="\n".join(rules))
    results = []
    for instruction, longest in work["instructions"]:
        start, prompt = time.perf_counter(), f"{direct}{instruction} ="
        search = BeamSearchParams(BEAMS, longest, length_penalty=0.0, structured_outputs=grammar)
        [found] = llm.beam_search([{"prompt": prompt}], search)
        plans = [beam.text.rpartition(" =")[2].strip(" .") + "." for beam in found.sequences]
        # `prompt_logprobs` would skip the prefix cache, so the instruction's tokens are forced instead.
        steps = [[token] for token in encode(f" {instruction}", add_special_tokens=False)]
        forced = SamplingParams(
            max_tokens=len(steps),
            temperature=0,
            logprobs=0,
            ignore_eos=True,
            extra_args={vllm_grammar.STEPS: steps},
        )
        scored = llm.generate([f"{channel}{plan} =" for plan in plans], forced, use_tqdm=False)
        totals = [
            beam.cum_logprob + output.outputs[0].cumulative_logprob
            for beam, output in zip(found.sequences, scored, strict=True)
        ]
        ranked = [plan for _, plan in sorted(zip(totals, plans, strict=True), reverse=True)]
        results.append((time.perf_counter() - start, ranked))
    print(json.dumps(results))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(json.load(sys.stdin), folder)
