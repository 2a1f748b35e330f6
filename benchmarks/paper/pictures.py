"""Figures 3 and 4."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

# model -> number of examples -> (top-1, top-10) for each seed
Curves = Mapping[str, Mapping[int, Sequence[tuple[float, float]]]]


def recall_curves(curves: Curves, path: Path) -> None:
    figure = Figure((8, 3.2), layout="constrained")
    for column, axes in enumerate(figure.subplots(1, 2, sharey=True)):
        for name, points in curves.items():
            values = np.array(list(points.values()))[:, :, column]  # (sizes, seeds)
            axes.errorbar(list(points), values.mean(1), values.std(1), label=name, marker="o", capsize=3)
        sizes = sorted({size for points in curves.values() for size in points})
        axes.set(title=("Top-1 recall, %", "Top-10 recall, %")[column], xlabel="examples", xticks=sizes)
        axes.set_ylim(0, 100)
    figure.axes[0].legend(title="mean ± s.d. over seeds")
    figure.savefig(path, dpi=100)


def confusion_matrix(pairs: Counter[tuple[str, str]], title: str, path: Path) -> None:
    names = sorted({name for pair in pairs for name in pair})
    counts = np.array([[pairs[labelled, predicted] for predicted in names] for labelled in names])
    figure = Figure((10, 9), layout="constrained")
    axes = figure.subplots()
    image = axes.imshow(counts / counts.sum(1, keepdims=True).clip(1), cmap="Blues")
    axes.set_xticks(range(len(names)), names, rotation=90, fontsize=7)
    axes.set_yticks(range(len(names)), names, fontsize=7)
    axes.set(title=title, xlabel="predicted", ylabel="labelled")
    figure.colorbar(image, label="share of the labelled class", shrink=0.6)
    figure.savefig(path, dpi=100)
