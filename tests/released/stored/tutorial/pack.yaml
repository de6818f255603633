# team/pack.yaml
version: 1
extends: weekly
