"""The address at which other machines can open the site. Finding it sends no packet."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from ifaddr import IP, Adapter, get_adapters
from starlette.requests import Request

from yakazu_web.web.settings import Settings

_VIRTUAL = re.compile(
    # Interfaces, as Linux and macOS name them.
    r"^(docker|br-|bridge\d|veth|virbr|vbox|vmnet|vmenet|lx[cd]|incus|podman|cni|flannel"
    r"|u?tun|tap|wg|zt|ppp|ipsec)"
    # Products, as Windows describes them.
    r"|virtual|vmware|vpn|tunnel|wintun|tailscale|zerotier|nordlynx|anyconnect|hamachi",
    re.IGNORECASE,
)
_SELDOM_A_LAN = [ip_network(it) for it in ("172.16.0.0/12", "100.64.0.0/10")]
"""Those of containers and virtual machines, and of mesh VPNs."""
_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip")


def origins(host: str, port: int) -> list[str]:
    """Of a server that is bound to this IP address, the likeliest first. None, on loopback."""
    bound = ip_address(host)
    found = _own_addresses(bound.version) if bound.is_unspecified else [bound]
    return [origin_of(str(it), port) for it in found if not it.is_loopback]


def origin_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_origin(request: Request, settings: Settings) -> str | None:
    """What a link should have in place of localhost. Only the server's own machine is told."""
    found = origins(settings.host, settings.port) if is_from_this_machine(request, settings) else []
    return found[0] if found else None


def is_from_this_machine(request: Request, settings: Settings) -> bool:
    """A proxy's requests come from loopback too, so any sign of one rules a request out."""
    asked = re.fullmatch(r"\[?(.+?)\]?(?::(\d{1,5}))?", request.headers.get("host", ""))
    return bool(
        asked
        and is_loopback(asked[1])
        and int(asked[2] or 80) == settings.port
        and request.client
        and is_loopback(request.client.host)
        and not settings.trusted_proxies
        and not any(name.startswith(_PROXY_HEADERS) for name in request.headers)
        # An nginx with no settings adds no header, but speaks HTTP/1.0.
        and request.scope["http_version"] != "1.0"
    )


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _own_addresses(version: int) -> list[IPv4Address | IPv6Address]:
    listed = [(adapter, ip) for adapter in get_adapters() for ip in adapter.ips]
    found = [_address_of(ip) for _, ip in sorted(listed, key=lambda it: _doubts(*it))]
    return [it for it in found if it.version == version and not it.is_link_local]


def _doubts(adapter: Adapter, ip: IP) -> tuple[bool, ...]:
    """Signs that no phone shares this network, the strongest first."""
    address = _address_of(ip)
    return (
        any(_VIRTUAL.search(name) for name in (adapter.nice_name, ip.nice_name)),
        ip.network_prefix == address.max_prefixlen,
        # A machine is the first host of a network that it made itself.
        address.packed[-1] == 1,
        any(address in network for network in _SELDOM_A_LAN),
    )


def _address_of(ip: IP) -> IPv4Address | IPv6Address:
    return ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0])
