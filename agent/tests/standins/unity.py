"""A program that the real ai2thor clients launch in place of a Unity build. It speaks both protocols."""

import http.client
import json
import os
import struct

from standins.world import World

METADATA, RGB_IMAGE, END = 1, 4, 255


def over_http(metadata, frame):
    """2.1.0: Unity posts each event, and the response is its next action."""
    parts = [
        ('name="metadata"', "text/plain; charset=utf-8", json.dumps(metadata).encode()),
        ('name="token"', "text/plain; charset=utf-8", os.environ["AI2THOR_CLIENT_TOKEN"].encode()),
        ('name="image"; filename="frame"', "application/octet-stream", frame),
    ]
    head = "\r\n--cut\r\nContent-Type: {}\r\nContent-disposition: form-data; {}\r\n\r\n"
    body = b"".join(head.format(kind, name).encode() + data for name, kind, data in parts) + b"\r\n--cut--"
    connection = http.client.HTTPConnection(os.environ["AI2THOR_HOST"], int(os.environ["AI2THOR_PORT"]))
    connection.request("POST", "/train", body, {"Content-Type": "multipart/form-data; boundary=cut"})
    return json.load(connection.getresponse())


class OverPipes:
    """5.0.0: typed fields with their lengths, through two named pipes."""

    def __init__(self):
        self.out = os.open(os.environ["AI2THOR_FIFO_SERVER_PIPE_PATH"], os.O_WRONLY)
        self.back = None

    def __call__(self, metadata, frame):
        import msgpack

        for field, data in ((METADATA, msgpack.dumps(metadata)), (RGB_IMAGE, frame), (END, b"")):
            os.write(self.out, struct.pack("!BI", field, len(data)) + data)
        self.back = self.back or os.fdopen(
            os.open(os.environ["AI2THOR_FIFO_CLIENT_PIPE_PATH"], os.O_RDONLY), "rb"
        )
        _, size = struct.unpack("!BI", self.back.read(5))
        return json.loads(self.back.read(size + 5)[:size])


def main():
    pipes = os.environ.get("AI2THOR_SERVER_TYPE") == "FIFO"
    world, exchange = (World("5.0.0"), OverPipes()) if pipes else (World("2.1.0"), over_http)
    print("Unity is talkative, and none of this may reach the runner", flush=True)
    event, action = world.metadata(), {"sequenceId": 0}
    while True:
        frame = (b"\0" if world.faults.get("black") else b"\x80") * (300 * 300 * 3)
        action = exchange({"agents": [event], "sequenceId": action["sequenceId"], "activeAgentId": 0}, frame)
        if "action" not in action:
            return
        event = world.act(action)


if __name__ == "__main__":
    main()
