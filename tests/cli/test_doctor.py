import subprocess
import sys

import pytest

from appliance.cli import doctor, main
from drivers.checkup.findings import Finding


@pytest.fixture
def options(tmp_path):
    (tmp_path / "gymwall.toml").write_text("[pins]\nbuzzer = 16\nhorn = 24\n")
    return ["--state", str(tmp_path / "state"), "--settings", str(tmp_path / "gymwall.toml")]


@pytest.mark.parametrize(("verdict", "status"), [("ok", 0), ("note", 0), ("FAULT", 1)])
def test_only_a_fault_fails_the_doctor(options, monkeypatch, capsys, verdict, status):
    monkeypatch.setattr(doctor, "examine", lambda *_: [Finding(verdict, "Stick", "sdb\x1b[2J is odd.", "Mend it.")])
    assert main(["doctor", *options]) == status
    assert capsys.readouterr().out.split() == [verdict, "Stick", "sdb", "[2J", "is", "odd.", "Mend", "it."]


def test_the_boot_config_holds_the_configured_pins_low(options, capsys):
    assert main(["doctor", "--boot-config", *options]) == 0
    assert "gpio=16,24=op,dl" in capsys.readouterr().out.splitlines()


@pytest.mark.parametrize("verb", ["run", "silence"])
def test_a_laptop_that_cannot_have_gpiod_is_pointed_to_the_emulator(options, verb):
    program = "import sys; sys.modules['gpiod'] = None; from appliance.cli import main; sys.exit(main())"
    done = subprocess.run([sys.executable, "-c", program, verb, *options], input="", capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("This machine is not a Raspberry Pi.")
