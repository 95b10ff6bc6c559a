"""Stands in for hidapi in a program under test. Its devices are the `VirtualPad`s listed in $FAKE_HID."""

import json
import os
import socket
from pathlib import Path


def enumerate(vendor_id=0, product_id=0):
    paths = sorted(Path(os.environ["FAKE_HID"]).glob("*.json"))
    return [json.loads(path.read_text(encoding="utf-8")) | {"path": bytes(path)} for path in paths]


class device:
    def open_path(self, path):
        self._info = json.loads(Path(os.fsdecode(path)).read_text(encoding="utf-8"))
        if self._info["locked"]:
            raise OSError("open failed")
        self._link = socket.socket(type=socket.SOCK_DGRAM)
        self._link.connect(("127.0.0.1", self._info["port"]))
        self._link.send(b"open")

    def error(self):
        return "Permission denied" if self._info["locked"] else "ReadFile: (0x00000005) Access is denied."

    def read(self, size, timeout_ms):
        if self._info["held"]:
            raise OSError("read error")
        if self._link.gettimeout() is None:
            self._link.settimeout(timeout_ms / 1000)
        try:
            data = self._link.recv(size)
        except TimeoutError:
            return []
        if data == b"unplug":
            raise OSError("read error")
        return list(data)

    def get_feature_report(self, report_id, size):
        if str(report_id) not in self._info["features"]:
            raise OSError("read error")
        return list(bytes.fromhex(self._info["features"][str(report_id)]))

    def write(self, data):
        try:
            return self._link.send(bytes(data))
        except OSError:
            return -1

    def close(self):
        self._link.close()
