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

# In the language model's place, for Chinese or with `language.model: encoder`.
encoder:
  name: paraphrase-multilingual-MiniLM-L12-v2
  licence: Apache-2.0
  files:
    - url: https://huggingface.co/sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2/resolve/e8f8c211226b894fcb81acc59f3b34ba3efd5f42/model.safetensors
      size: 470641600
      sha256: eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b
    - url: https://huggingface.co/sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2/resolve/e8f8c211226b894fcb81acc59f3b34ba3efd5f42/tokenizer.json
      size: 9081518
      sha256: 2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8

speech:
  name: vosk-model-small-en-us-0.15
  licence: Apache-2.0
  files:
    - url: https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip
      size: 41205931
      sha256: 30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498

speech_zh:
  name: vosk-model-small-cn-0.22
  licence: Apache-2.0
  files:
    - url: https://alphacephei.com/vosk/models/vosk-model-small-cn-0.22.zip
      size: 43898754
      sha256: 3af8b0e7e0f835ae9d414ce5df580237a3cfb08d586c9fbbb0f7ff29ad5b14ba

# Chinese has none: docs/voice.md says why.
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

# What `hearth models add` offers. Each is converted to an 8-bit GGUF of about half this size.
chat:
  smollm2-360m:
    name: SmolLM2-360M-Instruct
    licence: Apache-2.0
    files:
      - url: https://huggingface.co/HuggingFaceTB/SmolLM2-360M-Instruct/resolve/a10cc1512eabd3dde888204e902eca88bddb4951/model.safetensors
        size: 723674912
        sha256: e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e
      - url: https://huggingface.co/HuggingFaceTB/SmolLM2-360M-Instruct/resolve/a10cc1512eabd3dde888204e902eca88bddb4951/tokenizer.json
        size: 2104556
        sha256: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c
      - url: https://huggingface.co/HuggingFaceTB/SmolLM2-360M-Instruct/resolve/a10cc1512eabd3dde888204e902eca88bddb4951/config.json
        size: 846
        sha256: 224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee
      - url: https://huggingface.co/HuggingFaceTB/SmolLM2-360M-Instruct/resolve/a10cc1512eabd3dde888204e902eca88bddb4951/tokenizer_config.json
        size: 3764
        sha256: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df
  smollm2-1.7b:
    name: SmolLM2-1.7B-Instruct
    licence: Apache-2.0
    files:
      - url: https://huggingface.co/HuggingFaceTB/SmolLM2-1.7B-Instruct/resolve/31b70e2e869a7173562077fd711b654946d38674/model.safetensors
        size: 3422777952
        sha256: f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8
      - url: https://huggingface.co/HuggingFaceTB/SmolLM2-1.7B-Instruct/resolve/31b70e2e869a7173562077fd711b654946d38674/tokenizer.json
        size: 2104556
        sha256: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c
      - url: https://huggingface.co/HuggingFaceTB/SmolLM2-1.7B-Instruct/resolve/31b70e2e869a7173562077fd711b654946d38674/config.json
        size: 908
        sha256: 994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea
      - url: https://huggingface.co/HuggingFaceTB/SmolLM2-1.7B-Instruct/resolve/31b70e2e869a7173562077fd711b654946d38674/tokenizer_config.json
        size: 3764
        sha256: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df
