"""The plan that a sentence comes to."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from gateway.home import Call, Device, Result
from gateway.home.restoring import Reversal

from .frames import Frame
from .inquiry import Inquiry


class Doubt(StrEnum):
    """A guess that a plan rests on. The value is what the trace shows."""

    NAME = "a name does not quite fit"
    VALUE = "a value is not understood"
    DEVICE = "no word says which device"
    ACTION = "the words only hint at it"
    TIME = "it is unclear what a time is for"
    SCOPE = "it is unclear how much is meant"
    DELETING = "it deletes several things"
    GIST = "words of its trigger were passed over"
    WORDING = "it is near to a taught phrase"


@dataclass(slots=True)
class Plan:
    """The calls to make and the answers to give for one sentence."""

    calls: list[Call] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    """Targets that the home lacks, beside others that it has."""
    guessed: bool = False
    """Whether it rests on a guess, and so wants a yes."""
    subject: tuple[Frame, tuple[str, ...]] | None = None
    """The last clause and its devices, for what is said next."""
    frames: tuple[Frame, ...] = ()
    risky: frozenset[str] = frozenset()
    """The keys of the risky calls that were asked about."""
    wants_pin: bool = False
    carried_over: list[Result] = field(default_factory=list)
    """What an earlier part of the same sentence has done already."""
    irreversible: list[Result] = field(default_factory=list)
    """What should be taken back, and cannot be."""
    changed_since: list[Device] = field(default_factory=list)
    """What should be taken back, and is left alone."""
    entries: tuple[str, ...] = ()
    """The ids of the jobs and rules that an answer named."""
    undoes: bool = False
    looked_up: list[Result] = field(default_factory=list)
    """What other servers' tools told a chat model, and may have swayed it."""
    read_out: tuple[Call, ...] = ()
    """The calls as they were when the question was asked, with their routines copied in."""
    doubts: list[Doubt] = field(default_factory=list)
    opening: list[str] = field(default_factory=list)
    """What is said before anything else, also before a question."""
    spoken_of: tuple[str, ...] = ()
    """The ids of the devices of all its clauses, for a later "them"."""
    others: tuple[str, ...] = ()
    """The ids of the devices that were in question and were passed over, for "the other one"."""
    named: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The ids of the devices that were called by a name of their own, by the words for them."""
    before_asking: list[str] = field(default_factory=list)
    """What is said before the question, and not again after the yes."""
    last_sum: str = ""
    last_list: str = ""
    """Its result and its list, which the next sentence may refer to."""
    last_job: Frame | None = None
    """Its last clause about a job, which the next sentence may correct."""
    called: tuple[str, ...] = ()
    """The ids of the devices of a tool call, which has no clause, for a later "it"."""
    inquiries: list[Inquiry] = field(default_factory=list)
    """The questions about the past, whose answers wait for the history to be read."""
    heeds_a_negation: bool = False
    """Whether its pattern holds the sentence's negation, as that of "no need to open it" does."""

    def doubt(self, doubt: Doubt) -> None:
        self.doubts.append(doubt)
        self.guessed = True

    def take_back(self, reversal: Reversal) -> None:
        self.calls = reversal.calls + self.calls
        self.irreversible = reversal.irreversible
        self.changed_since = reversal.changed_since


@dataclass(frozen=True, slots=True)
class Facts:
    """What a plan may need from outside the home's devices."""

    lists: Mapping[str, Sequence[str]] = field(default_factory=dict)
    voice_volume: float = 80
    ticked: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Each list's items that are ticked off. `lists` has the open ones."""
    deleted_lists: Sequence[str] = ()
    speaker_rooms: Collection[str] | None = None
    """The rooms that have a speaker, if that is known."""
