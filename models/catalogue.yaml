# What `hearth models pull` downloads. A file is used only if its size and SHA-256 are these.

language:
  name: SmolLM2-135M-Instruct
  licence: Apache-2.0
  files:
    - url: https://huggingface.co/HuggingFaceTB/SmolLM2-135M-Instruct/resolve/12fd25f77366fa6b3b4b768ec3050bf629380bac/model.safetensors
      size: 269060552
      sha256: 5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c
    - url: https://huggingface.co/HuggingFaceTB/SmolLM2-135M-Instruct/resolve/12fd25f77366fa6b3b4b768ec3050bf629380bac/tokenizer.json
      size: 2104556
      sha256: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c

speech:
  name: vosk-model-small-en-us-0.15
  licence: Apache-2.0
  files:
    - url: https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip
      size: 41205931
      sha256: 30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498

voice:
  name: Piper en_US-ljspeech-medium
  licence: trained on LJ Speech, which is in the public domain
  files:
    - url: https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx
      size: 63531379
      sha256: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22
    - url: https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json
      size: 4972
      sha256: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860
