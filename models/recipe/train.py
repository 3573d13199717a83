"""Train the adapter. Seeded, and picks up from its checkpoint when run again."""

import argparse
import json
import random
import time
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from gateway.language.frames import Action, Role, Topic
from gateway.llm.shape import END_TOKEN, START_TOKEN

from .corpus import Corpus
from .example import Example, read_examples, words_in
from .generator import Generator
from .network import Network
from .noise import disturb

LABELS: dict[str, Sequence[str]] = {
    "start": ["no", "yes"],
    "role": list(Role),
    "action": list(Action),
    "topic": list(Topic),
}
SIZES = [len(names) for names in LABELS.values()]
SKIP = -100
BATCH_TOKENS = 420
LONGEST = 40
CROWD_COMMANDS = 0.06
CROWD_OTHERS = 0.12
NOISE = 0.15
CORRECTION_WEIGHT = 20
PROBE = "turn off the kitchen light and set the fan to half"  # a token a word

Batch = tuple[Tensor, Tensor]


def examples(corpus: Corpus, count: int, seed: int) -> list[Example]:
    generator = Generator(seed, corpus.nouns())
    chance = generator.random
    commands = [e for e in corpus.training if e[0].action is not Action.NONE]
    others = [e for e in corpus.training if e[0].action is Action.NONE]
    chosen: list[Example] = []
    for pool, share in ((commands, CROWD_COMMANDS), (others, CROWD_OTHERS)):
        chance.shuffle(pool)
        chosen += (pool[index % len(pool)] for index in range(round(count * share)))
    held_out = set(map(words_in, corpus.validation))
    while len(chosen) < count:
        if words_in(example := generator.example()) not in held_out:
            chosen.append(example)
    return [disturb(e, chance) if chance.random() < NOISE else e for e in chosen]


def batches(chosen: list[Example], tokenizer: Tokenizer, seed: int) -> list[Batch]:
    """Encode the examples in batches of one length each. A word's last token is labelled."""

    @cache
    def encode(word: str) -> list[int]:
        return list(tokenizer.encode(f" {word}", add_special_tokens=False).ids)

    chance = random.Random(seed)
    by_length = defaultdict(list)
    unlabelled = [SKIP] * len(LABELS)
    for example in chance.sample(chosen, len(chosen)):
        tokens = [START_TOKEN]
        labels = [unlabelled]
        for clause in example:
            whole = [LABELS["action"].index(clause.action), LABELS["topic"].index(clause.topic)]
            for index, (word, role) in enumerate(clause.joined().tokens):
                tokens += encode(word)
                start = LABELS["start"].index("yes" if index == 0 else "no")
                own = [start, LABELS["role"].index(role) if role else SKIP]
                labels += [unlabelled] * (len(encode(word)) - 1) + [own + whole]
        if len(tokens) < LONGEST:
            by_length[len(tokens) + 1].append(([*tokens, END_TOKEN], [*labels, unlabelled]))
    result = []
    for length, rows in by_length.items():
        size = BATCH_TOKENS // length
        for start in range(0, len(rows), size):
            token_rows, label_rows = zip(*rows[start : start + size], strict=True)
            result.append((torch.tensor(token_rows), torch.tensor(label_rows)))
    chance.shuffle(result)
    return result


def loss_of(logits: Tensor, labels: Tensor) -> Tensor:
    parts = logits.flatten(0, 1).split(SIZES, -1)
    losses = [
        functional.cross_entropy(part, wanted, reduction="sum", label_smoothing=0.01)
        for part, wanted in zip(parts, labels.flatten(0, 1).T, strict=True)
    ]
    return torch.stack(losses).sum() / BATCH_TOKENS


def accuracy(network: Network, validation: list[Batch]) -> float:
    """Return the share of sentences whose action is right."""
    network.eval()
    right = []
    with torch.no_grad():
        for tokens, labels in validation:
            wanted = labels[..., 2]
            unlabelled = (wanted == SKIP)[..., None]
            logits = network(tokens).split(SIZES, -1)[2].masked_fill(unlabelled, 0)
            right.append(logits.sum(1).argmax(-1) == wanted.max(1).values)
    network.train()
    return float(torch.cat(right).float().mean())


def save_adapter(network: Network, tokenizer: Tokenizer, path: Path) -> None:
    """Save the weights, and what they make of one sentence for checking a build against."""
    weights = {name: value.half().contiguous() for name, value in network.state_dict().items()}
    tokens = [START_TOKEN, *tokenizer.encode(f" {PROBE}", add_special_tokens=False).ids, END_TOKEN]
    with torch.no_grad():
        weights["probe"] = network.eval()(torch.tensor([tokens]))[0, 1:-1].half()
    network.train()
    save_file(weights, path, {"labels": json.dumps(LABELS), "probe": PROBE})


def train(args: argparse.Namespace) -> None:
    torch.manual_seed(args.seed)
    torch.set_num_threads(args.threads)
    corpus = Corpus.read(args.corpus)
    tokenizer = Tokenizer.from_file(str(args.base / "tokenizer.json"))
    taught = read_examples(args.corrections) * CORRECTION_WEIGHT if args.corrections else []
    steps = batches(examples(corpus, args.examples, args.seed) + taught, tokenizer, args.seed)
    validation = batches(corpus.validation, tokenizer, args.seed)
    dtype = torch.float32 if args.fp32 else torch.bfloat16
    network = Network(args.base / "model.safetensors", sum(SIZES), dtype)
    if args.start_from:
        network.load_state_dict(load_file(args.start_from), strict=False)
    optimizer = torch.optim.AdamW(network.parameters(), args.rate, (0.9, 0.98), fused=True)
    args.out.mkdir(parents=True, exist_ok=True)
    checkpoint = args.out / "checkpoint.pt"
    done = 0
    if checkpoint.exists():
        done, weights, moments, random_state = torch.load(checkpoint)
        network.load_state_dict(weights)
        optimizer.load_state_dict(moments)
        torch.set_rng_state(random_state)

    started = time.monotonic()
    losses = []
    for step, (tokens, labels) in enumerate(steps[done:], done + 1):
        rate = args.rate * min(step / 60, 1, 1.4 * (1 - step / len(steps)) + 0.01)
        optimizer.param_groups[0]["lr"] = rate
        loss = loss_of(network(tokens), labels)
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        losses.append(loss.item())
        if step % 100 == 0 or step == len(steps):
            state = (step, network.state_dict(), optimizer.state_dict(), torch.get_rng_state())
            torch.save(state, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            save_adapter(network, tokenizer, args.out / "adapter.safetensors")
            mean = sum(losses[-100:]) / len(losses[-100:])
            took = time.monotonic() - started
            print(f"step {step}/{len(steps)}: loss {mean:.3f}, {took:.0f} s", flush=True)
    print(f"right action on the validation split: {accuracy(network, validation):.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--corpus", type=Path, required=True, help="crowd-written sentences, as JSON lines")
    add("--base", type=Path, required=True, help="holds model.safetensors and tokenizer.json")
    add("--out", type=Path, required=True, help="a folder for the checkpoint and the adapter")
    add("--start-from", type=Path, help="an adapter to go on from")
    add("--corrections", type=Path, help="from `hearth corrections --export training`")
    add("--examples", type=int, default=100_000)
    add("--rate", type=float, default=1.5e-3)
    add("--seed", type=int, default=1)
    add("--threads", type=int, default=2)
    add("--fp32", action="store_true", help="for a processor without bfloat16")
    train(parser.parse_args())


if __name__ == "__main__":
    main()
