"""The program language as a GBNF grammar, for servers with constrained decoding.

It settles the syntax and what can be called. Arguments, things and places are left to the checker,
since a model that is kept from the word that it wants writes some other in its place.
"""

from collections.abc import Iterable, Iterator

from embodied_dialog.executive.expressions import FUNCTIONS

_DEEPEST = 4
"""Blocks within blocks. A grammar cannot count indents, so each depth has rules of its own."""
_COMMON = r"""
root ::= top ("\n" "\n"? top)* "\n"?
top ::= declaration | statement-0
declaration ::= name " = " ("the" | "a" | "several" | "all_of") "(" text (", " detail)* ")"
detail ::= text | relation "(" name ")" | "at=" text | "count=" number
relation ::= ("on" | "near" | "left_of" | "right_of" | "in_front_of" | "behind" | "above"
  | "below" | "other_than")
simple ::= (action | name (" = " | " += " | " -= ") expression | name ".append(" expression ")"
  | "break" | "pass")
expression ::= operand (operator operand)*
operator ::= " " ("and" | "or" | "in" | "not in" | [=!] "=" | [<>] "="? | [+-]) " "
operand ::= "not "? (call | name | "f"? text | number | list | constant | "(" expression ")")
call ::= callable "(" (argument (", " argument)*)? ")"
argument ::= (name "=")? expression
list ::= "[" (expression (", " expression)*)? "]"
constant ::= "True" | "False" | "None"
name ::= [a-z] [a-z0-9_]*
number ::= "-"? [0-9]+ ("." [0-9]+)?
text ::= "\"" ([^"\\\n] | "\\" ["\\])* "\""
"""
_GOALS = r"""
action ::= (call | "achieve(" condition ((" and " | " or ") condition)* option* ")"
  | "do(" text (", " name)? option* ")")
condition ::= "not "? ("state(" name ", " text | "inside(" name ", " name) ")"
option ::= (", " (("using=" | "target=") name | ("verb=" | "place=") text
  | ("degrees=" | "metres=") number))
"""


def grammar_for(skills: Iterable[str], *, goals: bool) -> str:
    """`goals` is whether there is a planner."""
    names = " | ".join(f'"{name}"' for name in (*skills, *FUNCTIONS))
    actions = _GOALS.strip() if goals else "action ::= call"
    return "\n".join([_COMMON.strip(), actions, f"callable ::= {names}", *_blocks(), ""])


def _blocks() -> Iterator[str]:
    for depth in range(_DEEPEST):
        line, inner = (rf'"\n{"    " * level}"' for level in (depth, depth + 1))
        body = f"body-{depth + 1}"
        yield f'{body} ::= ":" ({inner} statement-{depth + 1})+'
        yield (
            f'statement-{depth} ::= simple | ("while " | "for " name " in ") expression {body}'
            f' | "if " expression {body} ({line} "elif " expression {body})*'
            f' ({line} "else" {body})?'
        )
    yield f"statement-{_DEEPEST} ::= simple"
