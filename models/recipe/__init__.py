"""The training recipe of Hearth's model. `models/README.md` says how to run it."""
