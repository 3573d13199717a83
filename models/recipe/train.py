"""Train a model that labels words. Seeded, and picks up from its checkpoint when run again."""

import argparse
import json
import time
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import nn

from gateway.llm.pieces import Pieces

from . import chinese, encoder, fingerprints
from .batches import LABELS, SIZES, Batch, Encode, Inputs, Tokens, batches, loss_of, shares_right
from .corpus import Corpus
from .example import Example, read_examples, words_in
from .mixture import Written, examples
from .network import Network

SMOLLM2_LAYERS = 14
ENCODER_LAYERS = 6
# The encoder's own weights are trained, and take smaller steps than a new head does.
ENCODER_RATE_SHARE = 0.1
CORRECTION_WEIGHT = 20
WARM_UP_STEPS = 60
SAVE_EVERY = 100
SCORE_EVERY = 1000
PROBE = "turn off the kitchen light and set the fan to half"
CHINESE_PROBE = "把 卧 室 的 led 灯 调 到 50 percent"
CHINESE_SHARE = 0.55

AnyNetwork = Network | encoder.Encoder


class Training:
    """One run: its data, its network, and the folder that it is saved in."""

    def __init__(self, args: argparse.Namespace) -> None:
        self._args = args
        self._checkpoint = args.out / "checkpoint.pt"
        self._probe_text = CHINESE_PROBE if args.encoder else PROBE
        self._network, self._encode = _network_and_tokens(args)
        corpus = Corpus.read(args.corpus)
        chosen = _examples(args, corpus)
        self._seen = {fingerprints.fingerprint(words_in(example)) for example in chosen}
        self._steps = batches(chosen, self._encode, args.seed)
        self._held_out: dict[str, list[Batch]] = {
            "crowd": batches(corpus.validation, self._encode, args.seed),
            "written": batches(Written.read().calibration, self._encode, args.seed),
        }
        if args.encoder:
            held_out = Written.read(chinese.FOLDER).calibration
            self._held_out["Chinese"] = batches(held_out, self._encode, args.seed)
        if args.start_from:
            _go_on_from(args.start_from, self._network)
            self._seen |= fingerprints.trained_on(args.start_from)
        groups = _parameter_groups(self._network)
        self._optimizer = torch.optim.AdamW(groups, args.rate, (0.9, 0.98), fused=True)

    def run(self) -> None:
        done = self._load_checkpoint()
        started = time.monotonic()
        losses = []
        for step, batch in enumerate(self._steps[done:], done + 1):
            losses.append(self._take_step(step, batch))
            is_last = step == len(self._steps)
            if step % SAVE_EVERY == 0 or is_last:
                self._save(step)
                mean = sum(losses[-SAVE_EVERY:]) / len(losses[-SAVE_EVERY:])
                took = time.monotonic() - started
                print(f"step {step}/{len(self._steps)}: loss {mean:.3f}, {took:.0f} s", flush=True)
            if step % SCORE_EVERY == 0 or is_last:
                self._print_scores()

    def _take_step(self, step: int, batch: Batch) -> float:
        falling = 1.4 * (1 - step / len(self._steps)) + 0.01
        rate = self._args.rate * min(step / WARM_UP_STEPS, 1, falling)
        for group in self._optimizer.param_groups:
            group["lr"] = rate * group["share"]
        inputs, labels = batch
        # SmolLM2's frozen weights are already of the chosen type.
        casts = self._args.encoder and not self._args.fp32
        with torch.autocast("cpu", torch.bfloat16, enabled=casts):
            logits = self._network(inputs)
        loss = loss_of(logits.float(), labels)
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(self._network.parameters(), 1.0)
        self._optimizer.step()
        self._optimizer.zero_grad()
        return float(loss.item())

    def _print_scores(self) -> None:
        for name, held_out in self._held_out.items():
            actions, everything = shares_right(self._network, held_out)
            print(
                f"held-out {name}: actions {actions:.1%}, all labels {everything:.1%}", flush=True
            )

    def _load_checkpoint(self) -> int:
        """Return the number of steps that are done."""
        self._args.out.mkdir(parents=True, exist_ok=True)
        if not self._checkpoint.exists():
            return 0
        done, weights, moments, random_state = torch.load(self._checkpoint)
        self._network.load_state_dict(weights)
        self._optimizer.load_state_dict(moments)
        torch.set_rng_state(random_state)
        return int(done)

    def _save(self, step: int) -> None:
        weights = self._network.state_dict()
        part = self._checkpoint.with_suffix(".part")
        torch.save((step, weights, self._optimizer.state_dict(), torch.get_rng_state()), part)
        part.replace(self._checkpoint)
        tensors = self._network.packed()
        tensors["probe"] = self._probe()
        tensors[fingerprints.TENSOR] = torch.tensor(sorted(self._seen)).to(torch.uint32)
        about = {"labels": json.dumps(LABELS), "probe": self._probe_text}
        about["quantization"] = self._args.bits
        save_file(tensors, part, about)
        part.replace(
            self._args.out / f"{'encoder' if self._args.encoder else 'adapter'}.safetensors"
        )

    def _probe(self) -> torch.Tensor:
        """Return what the network makes of one sentence, for checking a build against."""
        inputs = Inputs.of([self._encode(self._probe_text.split())])
        with torch.no_grad():
            logits: torch.Tensor = self._network.eval()(inputs)[0].half()
        self._network.train()
        return logits


def _network_and_tokens(args: argparse.Namespace) -> tuple[AnyNetwork, Encode]:
    if args.encoder:
        pieces, rows = Pieces.of_the_base(args.base)
        layers = args.layers or ENCODER_LAYERS
        return encoder.Encoder(args.base, rows, sum(SIZES), layers), pieces.encode
    dtype = torch.float32 if args.fp32 else torch.bfloat16
    weights = args.base / "model.safetensors"
    network = Network(weights, sum(SIZES), dtype, args.layers or SMOLLM2_LAYERS)
    return network, Tokens(args.base).encode


def _examples(args: argparse.Namespace, corpus: Corpus) -> list[Example]:
    reserved = fingerprints.reserved_sentences(args.benchmarks) if args.benchmarks else {}
    taught = read_examples(args.corrections) * CORRECTION_WEIGHT if args.corrections else []
    in_chinese = round(args.examples * args.chinese) if args.encoder else 0
    chosen = examples(corpus, args.examples - in_chinese, args.seed, reserved)
    return chosen + chinese.examples(in_chinese, args.seed, reserved) + taught


def _go_on_from(path: Path, network: AnyNetwork) -> None:
    """Take the file's weights that fit. An earlier release's has fewer labels and more layers."""
    ours = network.state_dict()
    fitting = {
        name: value
        for name, value in network.unpacked(load_file(path)).items()
        if name in ours and ours[name].shape == value.shape
    }
    network.load_state_dict(fitting, strict=False)


def _parameter_groups(network: nn.Module) -> list[dict[str, object]]:
    named = list(network.named_parameters())
    head = [value for name, value in named if name.startswith("head.")]
    body = [value for name, value in named if not name.startswith("head.")]
    share = ENCODER_RATE_SHARE if isinstance(network, encoder.Encoder) else 1
    return [{"params": head, "share": 1}, {"params": body, "share": share}]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--corpus", type=Path, required=True, help="crowd-written sentences, as JSON lines")
    add("--base", type=Path, required=True, help="holds model.safetensors and tokenizer.json")
    add("--out", type=Path, required=True, help="a folder for the checkpoint and the result")
    add("--encoder", action="store_true", help="the base is the multilingual encoder")
    add("--chinese", type=float, default=CHINESE_SHARE, help="the encoder's share of Chinese")
    add("--layers", type=int, help="how many of the base's layers to keep")
    add("--bits", choices=("4", "8"), default="4", help="how `hearth models pull` quantizes it")
    add("--benchmarks", type=Path, help="a folder of cases whose sentences are left out")
    add("--start-from", type=Path, help="an adapter to go on from")
    add("--corrections", type=Path, help="from `hearth corrections --export training`")
    add("--examples", type=int, default=100_000)
    add("--rate", type=float, default=1.5e-3)
    add("--seed", type=int, default=1)
    add("--threads", type=int, default=2)
    add("--fp32", action="store_true", help="for a processor without bfloat16")
    args = parser.parse_args()
    torch.manual_seed(args.seed)
    torch.set_num_threads(args.threads)
    Training(args).run()


if __name__ == "__main__":
    main()
