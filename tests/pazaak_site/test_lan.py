from types import SimpleNamespace

from pazaak_site import lan
from pazaak_site.management.commands.serve import _own_command


def test_on_windows_wifi_is_preferred_to_a_virtual_adapter(monkeypatch):
    adapters = [
        SimpleNamespace(nice_name=driver, ips=[SimpleNamespace(nice_name=name, ip=address)])
        for driver, name, address in [
            ("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)", "172.20.0.1"),
            ("Intel(R) Wireless-AC 9560", "Wi-Fi", "192.168.1.20"),
        ]
    ]
    monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: adapters)
    assert lan.choose(None, lan.interfaces()) == lan.choose("wi-fi", lan.interfaces())


def test_on_windows_the_admin_hint_is_for_powershell(settings):
    settings.DATA_DIR = r"C:\Revan's site"
    assert _own_command(on_windows=True).startswith(r"$env:PAZAAK_DATA_DIR='C:\Revan''s site'; & '")
