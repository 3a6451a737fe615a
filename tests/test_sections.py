"""The script keeps to the order of sections that its docstring gives."""

import dis
import re
import symtable
from types import CodeType

from support import ROOT

SOURCE = (ROOT / "wordladder.py").read_text(encoding="utf-8")
SECTIONS = dict(enumerate(re.split(r"(?m)^# ==== \d+\. .*$", SOURCE)))
LOOKING_AHEAD = {(4, 9), (4, 11), (5, 6), (9, 11)}  # 2 needs 3 only for its annotations


def defined(section):
    table = symtable.symtable(f"from __future__ import annotations\n{section}", "section", "exec")
    return {symbol.get_name() for symbol in table.get_symbols() if symbol.is_assigned()}


def used(code):
    """The global names that code loads when it runs, which leaves out those of annotations."""
    loads = [x for x in dis.get_instructions(code) if x.opname in ("LOAD_GLOBAL", "LOAD_NAME")]
    inner = [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    return {load.argval for load in loads}.union(*map(used, inner))


def compiled(section):
    return compile(f"from __future__ import annotations\n{section}", "section", "exec")


def needs():
    """Each pair of a section and another whose names it uses."""
    names = {number: defined(SECTIONS[number]) for number in range(1, 14)}
    uses = {number: used(compiled(SECTIONS[number])) for number in names}
    return {(a, b) for a in names for b in names if a != b and uses[a] & names[b]}


def test_a_section_uses_only_those_above_it_but_for_the_named_exceptions():
    assert {(user, other) for user, other in needs() if other > user} == LOOKING_AHEAD


def test_a_feature_is_needed_only_by_the_ways_in_and_by_what_the_docstring_names():
    found = {(user, other) for user, other in needs() if 7 <= other <= 10 and user < 12}
    assert found == {(4, 9), (10, 7), (10, 9)}
