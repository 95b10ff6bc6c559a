"""The `ds4rd` command, which prints a pad's readings a line at a time, as the ds4rd.exe of the C courses does.

Students pipe its output into their own programs. Without a pad, it can play a log, a script or the keyboard.

    command.py                 the entry point, which prints the lines and reports errors
    arguments.py, options.py   the flags, and the value that they are turned into
    sources.py                 opens the source of samples that the options ask for
    script.py, keyboard.py     two of those sources, which both make their samples with poses.py
    log_source.py              another, which replays a log
    shared_keyboard.py         reads keys while another program draws on the terminal
    timing.py                  thins, repeats and prolongs a stream of samples
"""
