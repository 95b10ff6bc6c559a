"""The user's files: settings, scores, levels and recordings. Nothing here draws or reads a key.

Whatever a release has stored must open whole in every later one. docs/formats.md specifies each file.
"""
