"""Live pads: codecs with no I/O, two transports, and the thread that reads them."""
