"""A script that an earlier release took prints the same bytes for ever. Never compute these digests again."""

import hashlib
import subprocess

import pytest

from tests.support import DS4RD

EVERY_COLUMN = "-t -a -g -b -bt -bd -T -j"
LINES = 100
# The script, further flags, and the start of the SHA-256 of the first lines that the release printed.
RELEASED = [
    ("level:0.5s,left:0.5s,right@20+cross:200ms", "", "9976f82c88c15ecd"),
    ("forward:40ms,back:40ms,forward@1:1ms,back@179:1ms,right@180:.02s", "", "7cbf275be9fb5cb3"),
    ("left@0:20ms,level@45:20ms,right@270:20ms,back@999:20ms", "", "8bcc3f500907a564"),
    ("forward+left:50ms,left+right+up+down:50ms,level+l1+r3+share+cross+cross:50ms", "", "28e9912609b56be0"),
    ("LEFT @ 30 + Triangle : 0.1S, level:33.3ms", "", "ae3ad20b03e27d79"),
    ("left:0.1ms,right:0.1ms,level:100ms,back:7ms", "--interval-ms 0", "c7452bbe9934eac6"),
    ("left:1s,right@45:1s", "--interval-ms 300", "832dce241818a3b0"),
    ("left@10:25ms,right+circle:30ms", "--loop", "ae4ad94b8722a131"),
    ("level:20ms,back@35+square:30ms", "--hold", "eea78e1fd0665d08"),
    ("left:10.5ms,right:3ms", "--loop --interval-ms 7", "725bb64a3c01fd2f"),
]


@pytest.mark.parametrize(("script", "flags", "digest"), RELEASED)
def test_a_released_script_prints_the_same_bytes(script, flags, digest):
    command = [DS4RD, *EVERY_COLUMN.split(), *flags.split(), "--speed", "1e5", "--script", script]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as ds4rd:
        printed = b"".join(ds4rd.stdout.readline() for _ in range(LINES))
        ds4rd.stdout.close()
    assert hashlib.sha256(printed.replace(b"\r\n", b"\n")).hexdigest()[:16] == digest
