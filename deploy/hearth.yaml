# Every key is optional; see docs/configuration.md. After a change: sudo systemctl reload hearth

data_dir: /var/lib/hearth
models_dir: /var/lib/hearth-models

language:
  code: $language  # en or zh. After a change: sudo hearth models pull
  # model: encoder  # For English: the multilingual model in place of smollm2

mqtt:
  host: $host
  port: $port
  username: $username
  password: $password

http:
  host: 0.0.0.0
  tls: true
  token: $token

voice:
  microphone: $microphone
  speaker: $speaker

# For "at sunset":
# time: {latitude: 52.4, longitude: 4.9}

lists: $lists
