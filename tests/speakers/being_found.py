"""Run in a network namespace of its own, so that mDNS reaches nothing else."""

from zeroconf import ServiceInfo, Zeroconf

from tests.support.esphome_device import EsphomeDevice
from tests.support.namespaces import far_host
from tests.support.processes import run

SERVICE = "_esphomelib._tcp.local."

if __name__ == "__main__":
    with far_host(), EsphomeDevice() as device, Zeroconf() as network:
        for name, port, project in (("bulb", 6053, "Lamp"), ("kitchen", device.port, "Voice PE")):
            facts = {"properties": {"project_name": project}, "parsed_addresses": ["127.0.0.1"]}
            service = ServiceInfo(SERVICE, f"{name}.{SERVICE}", port, **facts)
            network.register_service(service, cooperating_responders=True)
        done = run("doctor", "--find-speakers", "--recognizer", "whisper")
        assert f"device kitchen: --satellite {device.address}" in done.stdout
        assert f"The microphone, {device.address}, hears sound" in done.stdout, done.stdout
