"""The backends for Sony's pads: the DualShock 4, the DualSense and the DualSense Edge, over USB or Bluetooth.

These pads are HID devices, which exchange short blocks of bytes called reports. The first byte of a report is its
ID. A pad streams input reports, takes output reports for rumble and light, and gives feature reports on request.

    via_hidapi.py, via_pydualsense.py   the two backends, which move reports through those libraries
    transport.py, macos.py              what such a library must offer, and a switch that hidapi hides
    connection.py                       one open pad, through either library
    features.py, writer.py              its feature requests, and its output
    decoder.py                          turns a stream of input reports into samples
    models.py                           the pads that we know
    dualshock4.py, dualsense.py         the codecs, which know where each field of a report is
    report.py, crc.py, calibration.py   what the two families have in common
"""
