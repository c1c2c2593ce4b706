"""The address that others are given. The adapters are mocked, and nothing is sent to them."""

import pytest
from ifaddr import IP, Adapter
from starlette.requests import Request

from tests.web.api.test_booklets import links_in, make
from tests.web.site import open_site
from yakazu_web.web import addresses, server
from yakazu_web.web.settings import Settings

LOOPBACK, WIFI = ("lo", "127.0.0.1/8"), ("wlan0", "192.168.1.20/24")
LAN = "http://192.168.1.20:8000"
UNTOLD = {"origin": None, "is_loopback": False}


@pytest.fixture
def plug_in(monkeypatch):
    def adapter(name, address, friendly_name=None):
        host, bits = address.split("/")
        ip = IP((host, 0, 0) if ":" in host else host, int(bits), friendly_name or name)
        return Adapter(name, name, [ip])

    def plug_in(*listed):
        monkeypatch.setattr(addresses, "get_adapters", lambda: [adapter(*it) for it in listed])

    plug_in(LOOPBACK, WIFI)
    return plug_in


@pytest.mark.parametrize(
    "other",
    [
        ("docker0", "172.17.0.1/16"),
        ("br-5f2a", "192.168.49.1/24"),
        ("virbr0", "192.168.122.1/24"),
        ("vboxnet0", "192.168.56.1/24"),
        ("bridge100", "192.168.64.1/24"),
        ("tun0", "10.8.0.6/24"),
        ("utun4", "10.8.0.6/24"),
        ("wg0", "10.6.0.2/24"),
        ("tailscale0", "100.101.5.9/32"),
        ("office", "10.6.0.2/32"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.80.1/20", "vEthernet (WSL)"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1/24", "Ethernet 2"),
        ("TAP-Windows Adapter V9", "10.8.0.6/24", "Ethernet 3"),
        ("WAN Miniport (IKEv2)", "10.8.0.6/24", "School VPN"),
        ("eth1", "169.254.3.4/16"),
    ],
)
@pytest.mark.parametrize("host", ["192.168.1.20", "172.20.4.9"])
def test_a_real_adapter_comes_first(plug_in, other, host):
    plug_in(LOOPBACK, other, ("Intel(R) Wi-Fi 6 AX201", f"{host}/24"))
    assert addresses.origins("0.0.0.0", 8000)[0] == f"http://{host}:8000"


def test_only_addresses_that_the_server_listens_on_are_given(plug_in):
    plug_in(LOOPBACK, WIFI, ("wlan0", "fe80::2/64"), ("wlan0", "2001:db8::2/64"))
    assert addresses.origins("0.0.0.0", 8000) == [LAN]
    assert addresses.origins("::", 8000) == ["http://[2001:db8::2]:8000"]
    assert addresses.origins("192.0.2.7", 80) == ["http://192.0.2.7:80"]
    assert addresses.origins("127.0.0.1", 8000) == []


def test_the_terminal_is_given_the_same_addresses(plug_in, tmp_path, monkeypatch):
    def announce(*said):
        raise InterruptedError(*said)

    plug_in(LOOPBACK, ("vboxnet0", "192.168.56.1/24"), WIFI)
    settings = Settings.model_construct(host="0.0.0.0", port=0, database=str(tmp_path / "records"))
    # These two would set up this process's logging and signals.
    monkeypatch.setattr(server, "_config", lambda _: None)
    monkeypatch.setattr(server.signal, "signal", lambda *_: None)
    with pytest.raises(InterruptedError) as announced:
        server.run(settings, announce)
    listed, is_shared = announced.value.args
    assert [it.rpartition(":")[0] for it in listed] == [
        "http://192.168.1.20",
        "http://192.168.56.1",
    ]
    assert is_shared


def test_only_the_servers_own_machine_is_told_its_address(plug_in, tmp_path, pool):
    with open_site(tmp_path / "records", pool=pool, host="0.0.0.0") as site:
        for host in ("localhost", "127.0.0.1", "[::1]"):
            own = site.browser("127.0.0.1", f"http://{host}:8000")
            assert own.read("address") == {"origin": LAN, "is_loopback": False}
        assert links_in(make(own, "yakazu/1")) == [f"{LAN}/yakazu/1"]

        for header in ("X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Forwarded", "Via"):
            assert own.get("/api/address", headers={header: "127.0.0.1"}).json() == UNTOLD
        for client, url in [
            ("192.0.2.1", "http://localhost:8000"),
            ("127.0.0.1", "http://library.test:8000"),
            ("127.0.0.1", "http://localhost:9000"),
        ]:
            other = site.browser(client, url)
            assert other.read("address") == UNTOLD
        assert links_in(make(other, "yakazu/1")) == ["http://localhost:9000/yakazu/1"]


@pytest.mark.parametrize(
    ("version", "proxies", "told"),
    [("1.1", "", LAN), ("1.0", "", None), ("1.1", "127.0.0.1", None)],
)
def test_a_proxy_that_adds_no_header_is_not_told(plug_in, version, proxies, told):
    scope = {"type": "http", "http_version": version, "client": ("127.0.0.1", 50000)}
    request = Request(scope | {"headers": [(b"host", b"127.0.0.1:8000")]})
    settings = Settings.model_construct(host="0.0.0.0", trusted_proxies=proxies)
    assert addresses.lan_origin(request, settings) == told


def test_a_server_on_loopback_says_so(plug_in, site):
    own = site.browser("127.0.0.1", "http://localhost:8000")
    assert own.read("address") == {"origin": None, "is_loopback": True}
    assert site.browser().read("address") == UNTOLD
