"""Trains the digit model, and writes its weights. README.md says how to run it."""

import argparse
import time
from dataclasses import astuple
from pathlib import Path

import cv2
import numpy as np
import sources
import torch
from cells import Painter
from torch import Tensor, nn
from torch.nn import functional

HERE = Path(__file__).parent
SEED, BATCH = 1, 96
# Channels out, kernel, stride, padding, and whether pooling follows: LAYERS in src/model.rs.
LAYERS = [
    (16, 5, 2, 2, False),
    (24, 3, 1, 1, True),
    (48, 3, 1, 1, False),
    (48, 3, 1, 1, True),
    (64, 3, 1, 0, False),
    (96, 2, 1, 0, False),
]
# A blank and nine digits; written, upright and rule; then x, y and height, each times BOX_SCALE.
OUTPUTS, BOX_SCALE = 16, 8


def network() -> nn.Sequential:
    """The layers, untrained."""
    parts: list[nn.Module] = []
    before = 1
    for channels, kernel, stride, padding, is_pooled in LAYERS:
        parts.append(nn.Conv2d(before, channels, kernel, stride, padding, bias=False))
        parts += [nn.MaxPool2d(2)] if is_pooled else []
        parts += [nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
        before = channels
    return nn.Sequential(*parts, nn.Conv2d(before, OUTPUTS, 1), nn.Flatten())


def batch(painter: Painter) -> tuple[Tensor, Tensor, tuple[sources.Plane | None, ...]]:
    """New views, a row of the truth about each, and their glyphs."""
    views, truths, glyphs = zip(*(painter.cell() for _ in range(BATCH)), strict=True)
    inputs = torch.from_numpy(np.stack(views).astype(np.float32))[:, None]
    return inputs, torch.tensor([astuple(truth) for truth in truths], dtype=torch.float32), glyphs


def loss(outputs: Tensor, truth: Tensor) -> Tensor:
    """Each output is judged only where it has a meaning."""
    digit, is_upright = truth[:, 0].long(), truth[:, 2]
    has_digit = (digit > 0).float()
    digits = functional.cross_entropy(outputs[:, :10], digit, reduction="none")
    written, upright, rule = functional.binary_cross_entropy_with_logits(
        outputs[:, 10:13], truth[:, 1:4], reduction="none"
    ).unbind(1)
    box = functional.smooth_l1_loss(
        outputs[:, 13:], BOX_SCALE * truth[:, 4:], reduction="none", beta=0.2
    ).sum(1)
    of_digits = is_upright * (0.5 * written + 0.25 * box) + 0.3 * upright
    return (is_upright * digits + has_digit * of_digits + 0.4 * rule).mean()


def orthogonal(update: Tensor) -> Tensor:
    """An update with all its singular values made 1, as in Muon. It needs far fewer steps."""
    matrix = update.flatten(1)
    values, vectors = torch.linalg.eigh(matrix @ matrix.T)
    scales = (values.clamp(min=0) + 1e-5 * values[-1] + 1e-20).rsqrt()
    return ((vectors * scales) @ vectors.T @ matrix).view(update.shape)


def train(model: nn.Sequential, painter: Painter, steps: int, output: Path) -> None:
    """Every view is new, so there are no epochs. The weights are written as it goes."""
    filters = [part.weight for part in model[:-2] if isinstance(part, nn.Conv2d)]
    others = [p for p in model.parameters() if all(p is not weights for weights in filters)]
    adam = torch.optim.Adam(others)
    momenta = [torch.zeros_like(weights) for weights in filters]
    total = 0.0
    for step in range(1, steps + 1):
        pace = min(step / 30, 1.005 - step / steps)
        inputs, truth, glyphs = batch(painter)
        model.zero_grad()
        outputs = model(inputs)
        error = loss(outputs, truth)
        error.backward()
        adam.param_groups[0]["lr"] = 0.008 * pace
        adam.step()
        with torch.no_grad():
            for weights, momentum in zip(filters, momenta, strict=True):
                momentum.mul_(0.9).add_(weights.grad)
                update = orthogonal(weights.grad + 0.9 * momentum)
                weights.mul_(1 - 0.0006 * pace).sub_(update, alpha=0.025 * pace)
        found = outputs.detach()[:, :10].softmax(1).tolist()
        for glyph, digit, shares in zip(glyphs, truth[:, 0].int().tolist(), found, strict=True):
            if glyph is not None and shares[digit] < 0.8:
                painter.missed[digit].append(glyph)
        total += error.item()
        if step % 100 == 0:
            print(f"step {step}: loss {total / 100:.3f}, {time.process_time():.0f} s", flush=True)
            total = 0.0
            output.write_bytes(export(model))


def report(model: nn.Sequential, painter: Painter, name: str) -> None:
    """Prints the share of upright views whose digit is right."""
    batches = [batch(painter) for _ in range(100)]
    with torch.no_grad():
        found = torch.cat([model(inputs)[:, :10].argmax(1) for inputs, _, _ in batches])
    truth = torch.cat([truth for _, truth, _ in batches])
    for kind, is_written in (("printed or blank", 0), ("written", 1)):
        chosen = (truth[:, 1] == is_written) & (truth[:, 2] == 1)
        print(f"{name}, {kind}: {(found == truth[:, 0])[chosen].float().mean():.2%}")


def export(model: nn.Sequential) -> bytes:
    """Each layer's scales and offsets as 32-bit floats, then its weights as signed bytes."""
    convolutions = [part for part in model if isinstance(part, nn.Conv2d)]
    norms = [part for part in model if isinstance(part, nn.BatchNorm2d)]
    file = b""
    for convolution, norm in zip(convolutions, [*norms, None], strict=True):
        step = convolution.weight.abs().amax((1, 2, 3)) / 127
        weights = (convolution.weight / step[:, None, None, None]).round().to(torch.int8)
        scale, offset = step, convolution.bias
        if norm is not None:
            gain = norm.weight / (norm.running_var + norm.eps).sqrt()
            scale, offset = step * gain, norm.bias - gain * norm.running_mean
        file += torch.cat([scale, offset]).detach().numpy().astype("<f4").tobytes()
        # By row, column, channel in and channel out.
        file += weights.permute(2, 3, 1, 0).contiguous().numpy().tobytes()
    return file


def main() -> None:
    """Trains on one thread, so that a seed gives the same weights on the same machine."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--packages", type=Path, default=HERE / "node_modules")
    parser.add_argument("--steps", type=int, default=9000)
    parser.add_argument("--output", type=Path, default=HERE.parent / "src/digits.weights")
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(0)
    torch.manual_seed(SEED)

    model = network().to(memory_format=torch.channels_last)
    training = sources.load(options.packages, "train")
    train(model, Painter(training, SEED), options.steps, options.output)
    options.output.write_bytes(export(model.eval()))
    report(model, Painter(training, SEED + 1), "MNIST's training writers")
    report(model, Painter(sources.load(options.packages, "t10k"), SEED + 1), "MNIST's test writers")


if __name__ == "__main__":
    main()
