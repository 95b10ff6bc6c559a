"""The command line. `main.py` is the way in, `flags.py` lists the flags, and each command has a file.

Only this folder sees argparse. `options.py` turns the parsed arguments into the frozen values that the others take.
"""
