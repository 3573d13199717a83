"""What keeps the workers small changes none of their answers."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import gguf
import numpy as np
import pytest
from safetensors import safe_open

from gateway import shipped
from gateway.llm import convert
from gateway.llm.runtime import GGUF, HEAD, LABELS, Runtime
from gateway.runtime.imports import import_without
from tests.conftest import MODELS

SENTENCES = [
    "dim the aaaa lamp in zoë's conservatory to 12.5 percent at 7:45",
    "put 1,250 jalapeños and bananananas on the llanfairpwllgwyngyll list",
    "is ² m² of 客厅 свет or \U00020000 \x04 snake_case on",
]


def write_earlier_layout(base, built, folder):
    """The same weights, with the tokenizer and the token table inside the GGUF."""
    for name in (HEAD, LABELS):
        shutil.copy(built / name, folder)
    reader = gguf.GGUFReader(built / GGUF)
    writer = gguf.GGUFWriter(folder / GGUF, "llama-embed")
    for name, field in reader.fields.items():
        if name.startswith("llama-embed.") and not name.endswith("vocab_size"):
            writer.add_key_value(name, field.contents(), field.types[0])
    convert.write_tokenizer(writer, json.loads((base / "tokenizer.json").read_bytes()))
    with safe_open(base / "model.safetensors", "numpy") as file:
        table = file.get_tensor("model.embed_tokens.weight").astype(np.float16)
    eight_bits = gguf.GGMLQuantizationType.Q8_0
    writer.add_tensor("token_embd.weight", gguf.quantize(table, eight_bits), raw_dtype=eight_bits)
    for tensor in reader.tensors:
        if tensor.name != "token_embd.weight":
            writer.add_tensor(tensor.name, tensor.data, raw_dtype=tensor.tensor_type)
    convert.write_tensors(writer, iter(()))


def test_a_model_of_the_earlier_layout_gives_the_same_scores(language_model, tmp_path):
    base = Path(MODELS["HEARTH_MODELS_DIR"], "base")
    built = tmp_path / "built"
    built.mkdir()
    convert.build(base, shipped.ADAPTER, built)
    write_earlier_layout(base, built, tmp_path)
    ours, earlier = Runtime(built, threads=1), Runtime(tmp_path, threads=1)
    for words in map(str.split, SENTENCES):
        np.testing.assert_allclose(ours.logits(words), earlier.logits(words), atol=1e-4)


@pytest.mark.parametrize(
    ("worker", "model"),
    [
        ("gateway.llm.worker", Path(MODELS["HEARTH_MODELS_DIR"] or "", "language")),
        ("gateway.voice.worker", MODELS["HEARTH_SPEECH_MODEL"]),
    ],
)
def test_a_worker_loads_no_module_that_it_has_no_use_for(worker, model):
    script = f"import sys, {worker} as worker; worker.load(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script, model, "1"], text=True).split()
    assert "numpy" in loaded
    assert not {"asyncio", "hashlib", "jinja2", "pydantic", "requests", "ssl"} & set(loaded)


def test_a_postponed_module_is_imported_when_it_is_called(tmp_path, monkeypatch):
    (tmp_path / "seldom_used.py").write_text("def double(x): return 2 * x")
    (tmp_path / "often_used.py").write_text("from seldom_used import double")
    monkeypatch.syspath_prepend(tmp_path)
    import_without("often_used", "seldom_used")
    assert "seldom_used" not in sys.modules
    assert sys.modules.pop("often_used").double(x=2) == 4
    assert sys.modules.pop("seldom_used").double(3) == 6
