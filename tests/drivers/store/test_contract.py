"""What appliance.ports.storage.Store promises. A new store joins STORES."""

import sys
import threading
from contextlib import ExitStack, closing

import pytest
from msgspec import Raw
from msgspec.structs import replace

from appliance.ports.storage import Change, Revision, Seen, SettingsOffer, Source
from drivers.store import SqliteStore
from tests.drivers.store.samples import filed_run, names_in, revision_of, stored_workout

STORES = [SqliteStore]


@pytest.fixture(params=STORES)
def open_store(request, tmp_path):
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(request.param(tmp_path / "state")))


def test_reading_an_empty_store_creates_nothing(open_store, tmp_path):
    store = open_store()
    assert (store.slots(), store.runs(), names_in(store), store.seen(), store.changes()) == ({}, [], [], {}, [])
    assert (store.source("row"), store.offer()) == (None, None)
    store.announce()
    assert not list(tmp_path.iterdir())


def test_slots_are_set_replaced_and_emptied_one_by_one(open_store):
    store = open_store()
    store.save({"a": b"1", "b": b"2", "c": b"3"})
    store.save({"a": b"4", "b": None, "never set": None})
    assert open_store().slots() == {"a": b"4", "c": b"3"}


def test_a_run_is_replaced_in_its_place_and_goes_with_its_results(open_store):
    store = open_store()
    store.save({}, [filed_run("z"), filed_run("y"), filed_run("x")])
    store.save({}, [filed_run("z", 5), replace(filed_run("y"), results=())])
    assert open_store().runs() == [filed_run("z", 5), filed_run("x")]


def test_the_latest_revision_is_listed_first_in_its_own_order(open_store):
    store = open_store()
    store.revise(revision_of("B", "A", "C"))
    store.revise(Revision(stored_workout("D") | stored_workout("C", "9:00 Ski"), removed=("b",)))
    other = open_store()
    assert names_in(other) == ["D", "C", "A"]
    assert (other.source("c"), other.source("b")) == (Source("C", "9:00 Ski"), None)


def test_fingerprints_add_up_and_an_offer_stays_until_the_next(open_store):
    store = open_store()
    store.revise(Revision(seen={"1": Seen(1), "2": Seen(2)}, offer=SettingsOffer("first", {})))
    store.revise(Revision(offer=SettingsOffer("second", {"panel": {"hours": 12}})))
    store.revise(Revision(seen={"2": Seen(5), "3": Seen(3, "No workout")}))
    assert store.seen() == {"1": Seen(1), "2": Seen(5), "3": Seen(3, "No workout")}
    assert store.offer() == SettingsOffer("second", {"panel": {"hours": 12}})


def test_a_moved_entry_keeps_its_text_and_its_place_and_a_change_stays_until_it_is_dropped(open_store):
    store = open_store()
    store.revise(revision_of("A", "B"))
    moved, change = replace(store.entries(lambda entry: entry)[1], doubt="?"), Change("B", "", ("Capped",), Raw(b"[]"))
    store.revise(Revision(moved={"b": moved}, changes={"a": change, "b": change}))
    store.revise(Revision(changes={"a": None}))
    assert (store.entries(lambda entry: entry.doubt), store.source("b").text) == (["", "?"], "7:00 Row")
    assert store.changes() == [change]


def test_text_stays_text(open_store):
    name = "'); DROP TABLE workouts; -- \0 Ünï 🏋"
    store = open_store()
    store.revise(revision_of(name))
    assert names_in(store) == [name]
    assert store.source(name.lower()).name == name


@pytest.mark.skipif(sys.platform == "win32", reason="no named pipes")
def test_a_listener_hears_another_store_announce(open_store):
    heard = threading.Semaphore(0)
    open_store().listen(changed=heard.release, damaged=pytest.fail)
    for _ in range(2):
        open_store().announce()
        assert heard.acquire(timeout=10)


@pytest.mark.skipif(sys.platform == "win32", reason="no named pipes")
def test_a_second_unit_that_comes_and_goes_leaves_the_first_listening(open_store, tmp_path):
    heard, first = threading.Event(), open_store()
    first.listen(changed=heard.set, damaged=pytest.fail)
    second = open_store()
    second.listen(changed=lambda: None, damaged=pytest.fail)
    second.close()
    open_store().announce()
    assert heard.wait(10)
    first.close()
    assert not list((tmp_path / "state").iterdir())
