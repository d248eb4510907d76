"""One job on a stick, from the first look to the last flush. Slow: for a child process or a shell."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from appliance.calendar import Calendar
from appliance.library.saving.results import finishes_csv, results_csv
from appliance.library.stick.fates import Fate
from appliance.library.stick.finding import FOLDER, find_files
from appliance.library.stick.fingerprints import of_file
from appliance.library.stick.headline import headline
from appliance.library.stick.import_plan import ImportPlan
from appliance.library.stick.jobs import JobOutcome, StickJob
from appliance.library.stick.outputs import write_report, write_table
from appliance.library.stick.report import Report, passed_over_lines, problem_lines
from appliance.library.stick.starter import starter_files
from appliance.library.stick.workout_files import TooManyError
from appliance.library.workouts.catalog import Catalog
from appliance.ports.storage import Revision, Seen, Stick, StickError, StickGoneError, Store, StoreError
from appliance.settings import Settings


class JobReport(Struct, frozen=True):
    outcome: JobOutcome
    details: tuple[str, ...] = ()  # each problem, with its file, its line and a fix
    failed: bool = False  # something that was meant for us is not in the store


def do_job(stick: Stick, store: Store, job: StickJob) -> JobReport:
    try:
        return _give_starter_files(stick, store, job.starter) if job.starter else _import(stick, store, job)
    except StickGoneError:
        outcome = JobOutcome("Pulled too soon", ("Plug it in again",), pulled=True)
    except StickError as error:
        outcome = JobOutcome("Not written" if job.starter else "Stick not read", (str(error).capitalize(),))
    except TooManyError as error:
        outcome = JobOutcome(str(error), ("Nothing imported", "Move some into a folder"))
    return JobReport(outcome, failed=True)


def _import(stick: Stick, store: Store, job: StickJob) -> JobReport:
    catalog = Catalog(store)
    plan = ImportPlan(stick, store, catalog, job)
    revision = plan.revision
    if plan.for_us and revision != Revision():
        catalog.revise(revision)
    entries = catalog.imported() if revision.workouts else plan.library
    calendar = Calendar(entries)
    report = Report(plan, catalog, entries, calendar)
    outcome = JobOutcome(
        *headline(plan, calendar, report.takeovers),
        for_us=plan.for_us,
        revised=bool(revision.workouts or revision.offer),
    )
    catalog.save()
    if catalog.trouble and outcome.revised:
        outcome = replace(outcome, lines=(*outcome.lines, f"Not saved: {catalog.trouble}"), unsaved=revision)
    if plan.for_us and not stick.lone_file:
        try:
            with _flushed(stick):
                _write_results(stick, store)  # first: on a stick that takes nothing, the slow report is never made
                write_report(
                    stick, report.stamp, partial(report.body, outcome.summary, job.today), afresh=outcome.revised
                )
        except StickError as error:
            outcome = replace(outcome, lines=(*outcome.lines, f"No report: {error}"))
        except StickGoneError:
            outcome = replace(outcome, lines=(*outcome.lines, "No report: pulled too soon"), pulled=True)
    details = (*problem_lines(plan.settings_items, plan.items), *passed_over_lines(plan))
    return JobReport(outcome, details, failed=Fate.REFUSED in plan.fates or outcome.unsaved is not None)


def _write_results(stick: Stick, store: Store) -> None:
    with suppress(StoreError):  # the wall names the store's trouble, and the last results stay
        runs = store.runs()
        write_table(stick, "gymwall-results", results_csv(runs))
        if any(result.marks for run in runs for result in run.results):
            write_table(stick, "gymwall-finishes", finishes_csv(runs))


def _give_starter_files(stick: Stick, store: Store, settings: Settings) -> JobReport:
    folder = find_files(stick).folder or FOLDER
    files = {f"{folder}/{name}": data for name, data in starter_files(settings).items()}
    seen = {}  # until the coach saves them anew, they are not imported
    with _flushed(stick):
        for path, data in files.items():
            if not stick.taken(path):
                stick.write(path, data)
                seen[of_file(path, data)] = Seen(stick.facts(path).saved)
    with suppress(StoreError):
        store.revise(Revision(seen=seen))
    return JobReport(JobOutcome("Starter files written", (f"In folder {folder}",)))


@contextmanager
def _flushed(stick: Stick) -> Iterator[None]:
    try:
        yield
    finally:
        stick.flush()
