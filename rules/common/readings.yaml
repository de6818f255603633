# yaml-language-server: $schema=../../schemas/pack.schema.json
# The files of this folder lie under every pack. Their examples run on the weekly pack's sample.
