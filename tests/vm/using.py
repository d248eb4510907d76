"""Scenes at the wall: sticks, a keyboard, crashes, power cuts, and the two things that need root."""

import itertools
import math
import time
from contextlib import contextmanager
from datetime import datetime

from msgspec import structs

from drivers.colours import AMBER
from tests.board import leds_in
from tests.vm.machine import wait_for
from tests.vm.sticks import FORMATS, TABLES, Stick, mounted_sticks
from tests.vm.wall import BOARD, WIRE

WORKOUT = "Long haul"
SLACK_SECONDS = 2  # from the test's clock to a press in an emulated guest
HEARTBEAT_SECONDS = 5
MANY = 200
SAME_COLOUR = 10  # a smoothed digit is a few steps darker than its ink


class Stopwatch:
    """What the wall's clock should show, by the test's own clock."""

    def __init__(self, wall):
        self._wall = wall
        self._zero = time.monotonic()

    def elapsed(self):
        return time.monotonic() - self._zero

    def set(self, seconds):
        self._zero = time.monotonic() - seconds

    def check_on_time(self, may_lose=0):
        result, pressed = self._wall.end_the_part()
        filed, expected = float(result["seconds"]), pressed - self._zero
        assert result["workout"] == WORKOUT, result
        assert -SLACK_SECONDS - may_lose < filed - expected < SLACK_SECONDS, f"{filed} s filed, {expected:.1f} s run"
        return f"{filed:.1f} s filed, {expected:.1f} s run"


def start_workout(wall):
    clock = Stopwatch(wall)
    wall.tap("go")
    return clock


def import_from(wall, stick, **options):
    """Pulls the stick as soon as the wall allows it, with no unmounting, and returns what the wall said."""
    hear = wall.listen()
    stick.plug(**options)
    said = hear("Safe to pull")
    assert len(mounted_sticks(wall.machine)) == 1
    stick.pull()
    wait_for("the mount to go", lambda: not mounted_sticks(wall.machine))
    return said


def the_command_works_on_the_units_data_from_a_shell(wall):
    wall.machine.run("runuser -u coach -- sh -c 'mkdir /home/coach/week; cat > /home/coach/week/Shell.txt'", "Tabata")
    assert "1 new" in wall.ask("import week")
    assert "Shell" in wall.library()
    assert wall.machine.run("find /var/lib/gymwall ! -user gymwall") == ""


def sticks_of_each_kind_are_read_and_hold_the_report(wall):
    names = set()
    for minutes, (file_system, table) in enumerate(itertools.product(FORMATS, TABLES), start=11):
        name = f"Día {file_system} {table}"
        stick = Stick(wall.machine, {f"{name}.txt": f"{minutes} min AMRAP\n12 Lunges\n"}, file_system, table)
        assert "1 new" in import_from(wall, stick)
        assert f"{name}.txt: new" in stick.read("gymwall-report.txt")
        names.add(name)
    assert names <= wall.library()
    return f"{', '.join(FORMATS)} by {', '.join(TABLES)}"


def a_write_protected_stick_is_read_too(wall):
    stick = Stick(wall.machine, {"Locked.txt": "EMOM 9\n4 Pull-ups\n"}, "NTFS")
    said = import_from(wall, stick, write_protected=True)
    assert "1 new" in said, said
    assert "No report" in said, said


def a_stick_that_is_in_at_the_start_is_written_and_one_in_use_can_be_pulled(wall):
    machine = wall.machine
    stick = Stick(machine, {"Early.txt": "EMOM 8\n3 Cleans\n"}, "exFAT")
    machine.run("systemctl stop gymwall")
    stick.plug()
    machine.wait_until("grep /run/media/gymwall/ /proc/mounts")
    hear = wall.listen()
    machine.run("systemctl start gymwall")
    hear("Safe to pull")
    user = machine.run("cd /run/media/gymwall/*; sleep 600 >/dev/null 2>&1 & echo $!")
    stick.pull()
    wait_for("the mount to go", lambda: not mounted_sticks(machine))
    machine.run(f"kill {user}")
    assert "Early.txt: new" in stick.read("gymwall-report.txt")


def a_stick_moves_the_horn_to_another_pin(wall):
    files = {f"{WORKOUT}.txt": "For time\n900 Squats\n", "gymwall.toml": "[workout]\nlead_in = 0\n[pins]\nhorn = 24\n"}
    stick = Stick(wall.machine, files)
    hear = wall.listen()
    stick.plug()
    hear("Safe to pull")
    wall.keep_new_settings(f"grep ' pin 24 ' {WIRE}")
    stick.pull()
    wall.pins = structs.replace(wall.pins, horn=24)
    wait_for("the doctor to miss the pin in config.txt", lambda: "GPIO24 may not" in wall.shell("doctor")[1])


def a_usb_keyboard_starts_and_pauses_a_workout(wall):
    machine, hear = wall.machine, wall.listen()
    machine.monitor("device_add", driver="usb-kbd", id="keyboard")
    hear("Remote plugged in")

    def space():
        machine.monitor("send-key", keys=[{"type": "qcode", "data": "spc"}])

    clock = Stopwatch(wall)
    space()
    time.sleep(6)
    space()
    shown = clock.elapsed()
    time.sleep(8)
    space()
    clock.set(shown)
    time.sleep(4)
    machine.monitor("device_del", id="keyboard")
    hear("Remote unplugged")
    return clock.check_on_time()


def import_settings(wall, text):
    wall.machine.run("mkdir -p /root/settings; cat > /root/settings/gymwall.toml", text)
    wall.ask("import /root/settings")


def switch_display(wall, kind, switching):
    import_settings(wall, f'[display]\nkind = "{kind}"\n')
    wall.keep_new_settings(switching)


@contextmanager
def no_restart(machine):
    """So that nothing but ExecStopPost can tidy up after the daemon."""
    folder = "/run/systemd/system/gymwall.service.d"
    machine.run(f"mkdir {folder}; cat > {folder}/once.conf; systemctl daemon-reload", "[Service]\nRestart=no\n")
    yield
    machine.run(f"rm -r {folder}; systemctl daemon-reload; systemctl start gymwall")


def the_tv_shows_and_sounds_a_workout_from_the_sandbox(wall):
    machine = wall.machine
    tv_process = "pgrep -u gymwall -f drivers.tv.child"

    def amber_share():
        screen = machine.screen()
        area = screen.width * screen.height
        return sum(count for count, colour in screen.getcolors(area) if math.dist(colour, AMBER) < SAME_COLOUR) / area

    switch_display(wall, "both", tv_process)
    machine.wait_until(f"ls -l /proc/$({tv_process})/fd | grep /dev/snd/pcm")
    assert not machine.has_made_a_sound()
    assert amber_share() < 0.03
    clock = start_workout(wall)
    wait_for("the clock on the TV", lambda: amber_share() > 0.03)
    outcome = clock.check_on_time()
    wait_for("a cue from the TV", machine.has_made_a_sound)
    switch_display(wall, "max7219", f"! {tv_process}")
    return outcome


def the_tvs_flips_wait_for_the_screen(wall):
    """SDL's kmsdrm driver asks the kernel for a flip that does not wait if its swap interval is 0."""
    probe = "SDL_VIDEODRIVER=kmsdrm /opt/gymwall/current/bin/python /kit/guest/swap_interval.py"
    assert "KMSDRM 1" in (said := wall.machine.run(probe)), said
    assert "KMSDRM 0" in (said := wall.machine.run(f"SDL_RENDER_VSYNC=0 {probe}")), said


def kill_9_leaves_the_horn_off(wall):
    machine, process = wall.machine, wall.service("MainPID")
    freeze_in_mid_blast = f"""
        exec 3< {WIRE}; cat <&3 > /dev/null
        {wall.press("go")}
        until read time what <&3 && [ "$what" = "pin {wall.pins.horn} 1" ]; do :; done
        kill -STOP {process}
    """
    with no_restart(machine):
        machine.run("timeout 60 sh", freeze_in_mid_blast)
        assert (wall.level("horn"), wall.level("buzzer")) == (1, 1)
        machine.run(f"kill -9 {process}")
        machine.wait_until("systemctl is-failed gymwall")
        assert (wall.level("horn"), wall.level("buzzer")) == (0, 0)
    # The horn sounds before the start is saved, so the workout may or may not be back. Holding BACK quits it.
    machine.run(wall.press("back", seconds=3))


def a_colour_wall_lights_up_and_is_dark_after_kill_9(wall):
    machine, long_transfer = wall.machine, f"[ $(tail -n 1 {WIRE} | wc -c) -gt 1000 ]"

    def lit_leds():
        return sum(map(any, leds_in(wall.transfers(1)[0])))

    switch_display(wall, "ws2812", long_transfer)
    wait_for("a picture", lit_leds)
    wait_for("the doctor to see the buffer", lambda: "buffer holds a frame" in wall.shell("doctor")[1])
    with no_restart(machine):
        machine.run(f"kill -9 {wall.service('MainPID')}")
        machine.wait_until("systemctl is-failed gymwall")
        assert lit_leds() == 0
    wait_for("the picture again", lit_leds)
    switch_display(wall, "max7219", f"! {long_transfer}")


def a_stored_chip_that_is_gone_leaves_the_wall_lit(wall):
    machine, claims = wall.machine, f"grep -c ' pin {wall.pins.buzzer} 0' {WIRE}"
    before = machine.run(claims)
    import_settings(wall, "[pins]\nchip = 0\n")
    wall.keep_new_settings(f"[ $({claims}) -gt {before} ]")
    hear = wall.listen()
    machine.run(f"systemctl stop gymwall; cd {BOARD}; for d in root/dev labels; do mv $d/gpiochip0 $d/gpiochip4; done")
    machine.run("systemctl start gymwall")
    hear("pins.chip is 0")
    wall.wait_until_lit()
    assert "pins.chip is 0" in wall.shell("doctor")[1]
    wall.tap("back")  # puts the notice away
    import_settings(wall, '[pins]\nchip = "auto"\n')
    wait_for("the mended setting", lambda: "pins.chip" not in wall.shell("doctor")[1])


def the_watchdog_restarts_a_stopped_process_and_no_time_is_lost(wall):
    clock, hear = start_workout(wall), wall.listen()
    process = wall.service("MainPID")
    wall.machine.run(f"sleep 2; kill -STOP {process}")
    hear("Watchdog timeout")
    wait_for("a new process", lambda: wall.service("MainPID") not in ("0", process))
    wall.wait_until_lit()
    return clock.check_on_time()


def a_power_cut_in_mid_workout_resumes_where_it_was(wall):
    clock = start_workout(wall)
    time.sleep(20)
    wall.machine.cut_power()
    shown = clock.elapsed()
    wall.machine.power_on()
    wall.wait_until_lit()
    clock.set(shown)
    wall.tap("go")
    return clock.check_on_time(may_lose=HEARTBEAT_SECONDS)


def a_power_cut_in_mid_import_leaves_the_library_whole(wall):
    machine, before, results = wall.machine, wall.library(), wall.results()
    many = {
        f"Day {number}": f"{number} rounds\n10 Push-ups\n" + "// a long remark" * 100 for number in range(1, MANY + 1)
    }
    stick = Stick(machine, {f"{name}.txt": text for name, text in many.items()})
    stick.plug()
    machine.run("chrt --fifo 1 python3 /kit/guest/freeze.py && sync")  # the half-made write is on the card
    machine.cut_power()
    machine.power_on()
    wall.wait_until_lit()
    survived = wall.library() - before
    assert before <= wall.library()
    assert survived in (set(), set(many)), f"{len(survived)} of {MANY} workouts are in the library"
    assert wall.results() == results
    assert not machine.succeeds("ls /var/lib/gymwall/*damaged*")
    import_from(wall, stick)
    assert wall.library() == before | set(many)
    return f"{len(survived)} of {MANY} after the cut, all after plugging in again"


def the_buttons_set_the_clock_while_ntp_is_on_but_out_of_reach(wall):
    machine = wall.machine
    assert machine.run("timedatectl show -p NTP -p NTPSynchronized").split() == ["NTP=yes", "NTPSynchronized=no"]
    before = datetime.fromisoformat(machine.run("date '+%F %T'"))
    wall.tap("next", "minus", "minus", "go")  # Menu, Settings
    wall.tap("minus", "minus", "go")  # Set clock
    wall.tap("next", "next", "plus", "plus", "go")  # two years on
    machine.wait_until(f"[ $(date +%Y) -ge {before.year + 2} ]")
    after = datetime.fromisoformat(machine.run("date '+%F %T'"))
    assert abs((after.replace(year=before.year) - before).total_seconds()) < 600, (before, after)
    machine.wait_until(f"[ $(date -d @$(cat /sys/class/rtc/rtc0/since_epoch) +%Y) = {after.year} ]")
    machine.run("ls /run/gymwall-host/time-was-set")
    assert machine.run("stat -c '%U %G %a' /run/gymwall-host.socket") == "root gymwall 660"


def the_buttons_power_off(wall):
    wall.tap("next", "minus", "go")
    wall.machine.run_last(wall.press("go"))
    assert "reboot: Power down" in (wall.machine.work / "console.log").read_text(errors="replace")[-2000:]
    wall.machine.power_on()
    wall.wait_until_lit()
