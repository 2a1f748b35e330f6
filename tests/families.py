"""Tiny models of the further families, each with the features that set it apart turned on."""

import shutil

import torch
import transformers

WINDOW = {"sliding_window": 6}
MIXED = WINDOW | {"layer_types": ["sliding_attention", "full_attention"]}
LONG_ROPE = {"rope_type": "longrope", "short_factor": [1.5] * 16, "long_factor": [8.0] * 16, "factor": 4.0}
FURTHER = {
    "qwen2": MIXED | {"use_sliding_window": True},
    "qwen3": {"head_dim": 64},
    "mistral": WINDOW,
    "gemma": {"head_dim": 64},
    "gemma2": MIXED | {"head_dim": 64, "attn_logit_softcapping": 0.2, "final_logit_softcapping": 2.0},
    "gemma3_text": MIXED | {"head_dim": 64, "query_pre_attn_scalar": 100},
    "phi": {"partial_rotary_factor": 0.5, "num_key_value_heads": 4},
    "phi3": WINDOW | {"rope_parameters": LONG_ROPE, "original_max_position_embeddings": 128},
    "smollm3": {"no_rope_layer_interval": 2},
}
SHAPE = {
    "vocab_size": 700,
    "hidden_size": 128,  # vLLM needs heads of 32 or more
    "intermediate_size": 48,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "max_position_embeddings": 512,
    "bos_token_id": 0,
    "eos_token_id": 1,
    "pad_token_id": 2,
}


def make_further(family, folder, tokenizer_from, options=None):
    """Its weights have 16 bits, like the published ones, and no bias or norm is idle."""
    shutil.copytree(tokenizer_from, folder, dirs_exist_ok=True)
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(
        family, **SHAPE | (FURTHER[family] if options is None else options)
    )
    model = transformers.AutoModelForCausalLM.from_config(config)
    for weight in model.parameters():
        weight.data += 0.08 * torch.randn_like(weight)
    model.bfloat16().save_pretrained(folder)
    return folder
