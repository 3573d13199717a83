# A starting point for /etc/hearth/hearth.yaml. Every key is optional; see docs/configuration.md.

data_dir: /var/lib/hearth
models_dir: /var/lib/hearth/models

mqtt:
  host: 127.0.0.1
  # username: hearth
  # password: "the broker's password"

http:
  host: 0.0.0.0
  tls: true

voice:
  microphone: true
  speaker: true
  area: Living Room

areas:
  Living Room: {floor: Downstairs}
  Kitchen: {floor: Downstairs}
  Bedroom: {floor: Upstairs}

lists: [Shopping List]
