"""The `ds4rd` command, which prints a pad's readings a line at a time, as the ds4rd.exe of the C courses does.

Students pipe its output into their own programs. Without a pad, it can play a log, a script or the keyboard.

    command.py                 the entry point, which prints the lines and reports errors
    arguments.py, options.py   the flags, and the value that they are turned into
    sources.py                 opens the source of samples that the options ask for
    log_source.py              replays a log
    script_text.py, script.py  read a script, and play it
    keys.py, keyboard.py       say what each key does, and do it
    simulated_pad.py           makes the samples of both, exact or realistic, from poses.py and motions.py
    shared_keyboard.py         reads keys while another program draws on the terminal, and shows key_list.py there
    timing.py                  restamps, thins, repeats and prolongs a stream of samples
"""
