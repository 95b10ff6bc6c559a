"""What tells one pad from another of the same model."""

from typing import NamedTuple

from ds4input.pads.backend import Device, Link


class Identity(NamedTuple):
    """How a pad appears on one link."""

    name: str
    link: Link
    address: str  # as `plain_address` writes it; empty if the pad gives none

    def has_address_of(self, other: "Identity") -> bool:
        return self.address != "" and self.address == other.address

    def looks_like(self, other: "Identity") -> bool:
        """Whether nothing tells the two apart, on one link. A server may stop giving a slot's address, or start to."""
        if (self.name, self.link) != (other.name, other.link):
            return False
        if self.link is Link.NETWORK and not (self.address and other.address):
            return True
        return self.address == other.address

    def may_be_on_other_link(self, other: "Identity") -> bool:
        """Whether this could be the same pad by cable and by Bluetooth, though no address shows it."""
        return self.name == other.name and self.link is not other.link and not (self.address and other.address)


def plain_address(serial: str) -> str:
    """A serial is a Bluetooth address, which each system and link writes in its own way."""
    return serial.lower().replace(":", "").replace("-", "")


def listed_address(device: Device) -> str:
    """The address in a pad's listing, or "" if there is none. A server's slot that has none has its path as serial."""
    address = plain_address(device.serial)
    is_slot = device.link is Link.NETWORK and device.serial.encode() == device.path
    return "" if is_slot or not address.strip("0") else address
