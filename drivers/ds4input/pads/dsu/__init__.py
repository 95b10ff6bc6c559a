"""Pads that a DSU server sends over the network. The protocol is also known as cemuhook.

Phone apps, DS4Windows, BetterJoy and a server for the Steam Deck speak it. A server has four slots, each with a pad or
empty. The client asks over UDP which slots are filled, and then asks again and again for a stream from one of them.

Each module imports only from those after it in this list:

    backend.py      lists and opens a server's pads, alone or together with this computer's
    advice.py       what to tell the user when something is wrong
    search.py       looks the server's name up and asks for its slots, on a thread
    connection.py   one open slot
    rumble.py       its motors
    channel.py      a socket to the server
    decoder.py      turns one slot's packets into samples, allowing for what servers get wrong
    pitch_sign.py   notices a gyro whose pitch is reversed
    order.py        tells late packets from those of a server that has restarted
    packets.py      the bytes of each request and answer
"""
