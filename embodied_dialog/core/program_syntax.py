"""The subset of Python that programs are written in."""

import ast

from embodied_dialog.core.files import InputError

MAX_PROGRAM = 50_000
"""Characters."""
APPEND = "append"
_DEEPEST = 40
_NODES = (
    *(ast.Expr, ast.Assign, ast.AugAssign, ast.If, ast.For, ast.While, ast.Break, ast.Pass),
    *(ast.Call, ast.keyword, ast.Name, ast.Constant, ast.List, ast.JoinedStr, ast.FormattedValue),
    *(ast.BoolOp, ast.And, ast.Or, ast.UnaryOp, ast.Not, ast.USub, ast.BinOp, ast.Add, ast.Sub),
    *(ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn),
    *(ast.Load, ast.Store),
)


class ProgramError(InputError):
    """A program is malformed. The message names the line."""

    @classmethod
    def at(cls, node: ast.AST, cause: str) -> "ProgramError":
        return cls(f"line {getattr(node, 'lineno', 1)}: {cause}")


def parse_statements(text: str) -> list[ast.stmt]:
    if len(text) > MAX_PROGRAM:
        raise ProgramError(f"a program has at most {MAX_PROGRAM} characters")
    try:
        statements = ast.parse(text).body
    except SyntaxError as error:
        raise ProgramError(f"line {error.lineno or 1}: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError):
        raise ProgramError("this is not the text of a program") from None
    for statement in statements:
        _check(statement, statement, 0)
    return statements


def _check(node: ast.AST, located: ast.AST, depth: int) -> None:
    located = node if hasattr(node, "lineno") else located
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Call(ast.Attribute(ast.Name(), attribute), [item], []) if attribute == APPEND:
            children = [item]
        case ast.Call(func) if not isinstance(func, ast.Name):
            raise ProgramError.at(located, "only a skill, or a list's append, can be called")
        case ast.Assign(targets) if len(targets) > 1 or not isinstance(targets[0], ast.Name):
            raise ProgramError.at(located, "assign to one name")
        case ast.For(target) | ast.AugAssign(target) if not isinstance(target, ast.Name):
            raise ProgramError.at(located, "assign to one name")
        case ast.For(orelse=[_, *_]) | ast.While(orelse=[_, *_]):
            raise ProgramError.at(located, "a loop has no else")
        case ast.Compare(ops=[_, _, *_]):
            raise ProgramError.at(located, "compare two values at a time")
        case ast.Constant(value) if not isinstance(value, str | int | float | None):
            raise ProgramError.at(located, f"{value!r} is neither text nor a number")
        case ast.FormattedValue(_, conversion, spec) if spec or conversion != -1:
            raise ProgramError.at(located, "a value in a text takes no format")
        case ast.keyword(arg=None):
            raise ProgramError.at(located, "name each argument")
        case _ if not isinstance(node, _NODES):
            raise ProgramError.at(located, f"{type(node).__name__} is no part of a program")
    if depth > _DEEPEST:
        raise ProgramError.at(located, "it is nested too deeply")
    for child in children:
        _check(child, located, depth + 1)
