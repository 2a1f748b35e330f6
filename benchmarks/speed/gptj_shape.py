"""Writes a model of GPT-J's shape with random weights, to time a GPU without a 24 GB download."""

from pathlib import Path

import torch
import transformers
import typer

from planner import hardware, hub


def main(folder: Path, layers: int = 28) -> None:
    torch.manual_seed(0)
    config = transformers.GPTJConfig(n_layer=layers)  # the defaults are the 6B model's
    with hardware.pick_device("auto"):
        model = transformers.AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16)
    model.save_pretrained(folder)
    hub.load(transformers.AutoTokenizer, hub.locate("openai-community/gpt2")).save_pretrained(folder)


if __name__ == "__main__":
    typer.run(main)
