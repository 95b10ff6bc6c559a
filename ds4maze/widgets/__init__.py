"""The parts that several screens share: the console, the status line and footer, the gauge, dialogs and plots."""
