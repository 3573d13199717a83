# What `hearth.yaml` defaults to with this `language.code`.
wake_word: 你好管家
lists: [购物清单]
