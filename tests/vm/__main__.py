import os
import shutil
import sys
import time
import traceback
from contextlib import suppress

from tests.vm import arm64, image, installing, using
from tests.vm.debian import SUITE
from tests.vm.machine import Machine
from tests.vm.tools import CACHE, missing_packages
from tests.vm.wall import Wall

SCENES = (
    installing.the_installer_sets_up_a_fresh_card,
    installing.until_the_reboot_the_service_keeps_trying_and_the_doctor_names_spi,
    installing.after_it_the_wall_lights_up_in_its_sandbox,
    installing.the_boot_disk_is_on_usb_and_is_left_alone,
    using.the_command_works_on_the_units_data_from_a_shell,
    using.sticks_of_each_kind_are_read_and_hold_the_report,
    using.a_write_protected_stick_is_read_too,
    using.a_stick_that_is_in_at_the_start_is_written_and_one_in_use_can_be_pulled,
    using.a_stick_moves_the_horn_to_another_pin,
    using.a_usb_keyboard_starts_and_pauses_a_workout,
    using.the_tv_shows_and_sounds_a_workout_from_the_sandbox,
    using.the_tvs_flips_wait_for_the_screen,
    using.kill_9_leaves_the_horn_off,
    using.a_colour_wall_lights_up_and_is_dark_after_kill_9,
    using.a_stored_chip_that_is_gone_leaves_the_wall_lit,
    using.the_watchdog_restarts_a_stopped_process_and_no_time_is_lost,
    using.a_power_cut_in_mid_workout_resumes_where_it_was,
    installing.an_upgrade_that_fails_leaves_the_old_version_running,
    installing.an_upgrade_keeps_the_data_and_the_running_clock,
    using.a_power_cut_in_mid_import_leaves_the_library_whole,
    using.the_buttons_set_the_clock_while_ntp_is_on_but_out_of_reach,
    using.the_buttons_power_off,
    installing.with_a_read_only_root_the_data_still_persists,
    installing.uninstall_keeps_the_data_unless_told_to_purge,
)


def step(title, action, *arguments):
    print(f"{title} ... ", end="", flush=True)
    began = time.monotonic()
    outcome = action(*arguments)
    detail = f" ({outcome})" if isinstance(outcome, str) else ""
    print(f"ok{detail}, {time.monotonic() - began:.0f} s", flush=True)
    return outcome


def prove(work):
    base = step(f"a {SUITE} system, cached in {CACHE}", image.base_system)
    machine = Machine(base, step("the clone and its wheels", image.build_kit, base, work), work)
    try:
        step("it boots", machine.power_on)
        wall = Wall(machine)
        for scene in SCENES:
            step(scene.__name__.replace("_", " "), scene, wall)
    except Exception:
        with suppress(Exception):  # the guest may be gone
            (work / "journal.log").write_text(machine.run("journalctl -b", seconds=60))
        raise
    finally:
        machine.cut_power()
    step("the package installs and imports on arm64", arm64.install_and_import, work)


def main():
    if sys.platform != "linux" or os.geteuid() != 0:
        sys.exit("The guest is built with debootstrap: run this as root on an amd64 Debian machine.")
    if missing := missing_packages():
        sys.exit(f"First run: apt-get install {' '.join(missing)}")
    work = CACHE / "last-run"
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir(parents=True)
    began = time.monotonic()
    try:
        prove(work)
    except Exception:
        print("FAILED", flush=True)
        traceback.print_exc()
        sys.exit(f"The guest's disk, console.log and journal.log are in {work}.")
    shutil.rmtree(work)
    print(f"All passed in {(time.monotonic() - began) / 60:.0f} minutes.")


main()
