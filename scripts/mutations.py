"""Small deliberate changes to a module's source, found by walking its syntax tree.

Each change alters one number, string, operator or condition, or removes one statement. Code that cannot affect
a replay is passed over.
"""

import ast
import copy
from typing import NamedTuple

# Functions that only new boards, ghosts, autopilots or the real-time loop call.
NEVER_REPLAYED = (
    "__getstate__",
    "__setstate__",
    "_disorder",
    "_share_at",
    "distances",
    "goal_distances",
    "next_timer_ms",
    "position",
    "progress",
    "search_for_progress",
    "share_done",
    "shuffled",
    "stage_scores",
    "tap",
    "top_of",
)
# Attributes that the rules keep only for views, ghosts and autopilots.
NEVER_READ_BY_RULES = (
    "_first_disorder",
    "_least_disorder",
    "changes",
    "_stage_scores",
    "cursor_lit",
    "entry_columns",
    "goals_reached",
    "_goal_distances",
    "steps",
    "last_drop_ms",
    "loss",
    "visited",
    "stage_began_ms",
    "moves_made",
    "moved_ms",
    "stars_shown",
)

SWAPS = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.FloorDiv,
    ast.FloorDiv: ast.Mult,
    ast.Mod: ast.FloorDiv,
    ast.Pow: ast.Mult,
    ast.BitOr: ast.BitAnd,
    ast.And: ast.Or,
    ast.Or: ast.And,
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
}
OPPOSITE_CALLS = {"min": "max", "max": "min", "any": "all", "all": "any"}


class Mutation(NamedTuple):
    tree: ast.Module
    old: ast.AST
    new: ast.AST

    def __str__(self):
        old, new = (ast.unparse(node).splitlines()[0] for node in (self.old, self.new))
        return f"{self.old.lineno}:{self.old.col_offset + 1}: {old}  ->  {new}"

    def apply(self):
        """Return the changed tree. It is changed in place, so call this only in a process that is thrown away."""
        mutation = self

        class Replacer(ast.NodeTransformer):
            def visit(self, node):
                return mutation.new if node is mutation.old else self.generic_visit(node)

        return ast.fix_missing_locations(Replacer().visit(self.tree))


def mutations(source, stored_fields):
    """Every change to a module. `stored_fields` names the setup fields whose defaults no recording relies on."""
    tree = ast.parse(source)
    for node in _walk(tree, stored_fields):
        for new in _replacements(node):
            yield Mutation(tree, node, new)


def _walk(node, stored_fields):
    """Like ast.walk, but in the order of the source and without what cannot affect a replay."""
    if _is_irrelevant(node):
        return
    yield node
    for child in _children(node, stored_fields):
        yield from _walk(child, stored_fields)


def _children(node, stored_fields):
    match node:
        case ast.ClassDef():
            return [line for line in node.body if _field_name(line) not in stored_fields]
        case ast.FunctionDef():
            return [*node.args.defaults, *node.body]
        case ast.AnnAssign():
            return [node.value] if node.value else []
        case ast.If() if all(map(_is_irrelevant, node.body + node.orelse)) and not _calls_own_method(node.test):
            return []
    return ast.iter_child_nodes(node)


def _field_name(statement):
    return ast.unparse(statement.target) if isinstance(statement, ast.AnnAssign) else None


def _calls_own_method(expression):
    """Such a condition may move something, whatever is done with its answer."""
    calls = [node for node in ast.walk(expression) if isinstance(node, ast.Call)]
    return any(ast.unparse(call.func).startswith("self._") for call in calls)


def _is_irrelevant(node):
    """Docstrings, refusals, types with their ranges, cues, and what a replay never calls or reads."""
    match node:
        case ast.Raise() | ast.Expr(value=ast.Constant()):
            return True
        case ast.FunctionDef():
            return node.name in NEVER_REPLAYED
        case ast.Assign(targets=[ast.Attribute(attr=name)]) | ast.AugAssign(target=ast.Attribute(attr=name)):
            return name in NEVER_READ_BY_RULES
        case ast.Assign() | ast.Expr():
            names = {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
            return bool(names & {"Annotated", "Cue", "TypeVar"})
    return False


def _replacements(node):
    match node:
        case ast.Constant(value=bool()):
            yield ast.Constant(not node.value)
        case ast.Constant(value=int()):
            yield ast.Constant(node.value + 1)
            yield ast.Constant(node.value - 1)
        case ast.Constant(value=str()) if node.value:
            yield ast.Constant(node.value + "?")
        case ast.BinOp() | ast.AugAssign() if type(node.op) in SWAPS:
            yield _changed(node, op=SWAPS[type(node.op)]())
        case ast.BoolOp():
            yield _changed(node, op=SWAPS[type(node.op)]())
            for dropped in node.values:
                kept = [value for value in node.values if value is not dropped]
                yield kept[0] if len(kept) == 1 else _changed(node, values=kept)
        case ast.Compare():
            for index, operator in enumerate(node.ops):
                operators = node.ops[:]
                operators[index] = SWAPS[type(operator)]()
                yield _changed(node, ops=operators)
        case ast.UnaryOp():
            yield node.operand
        case ast.IfExp():
            yield node.body
            yield node.orelse
        case ast.Call(func=ast.Name(id="abs" | "reversed" | "sorted")):
            yield node.args[0]
        case ast.Call(func=ast.Name(id=name)) if name in OPPOSITE_CALLS:
            yield _changed(node, func=ast.Name(OPPOSITE_CALLS[name], ast.Load()))
            if len(node.args) > 1:  # a limit, which is taken away
                yield from node.args
        case ast.Expr() | ast.Break() | ast.Continue() | ast.Return(value=None):
            yield ast.Pass()
        case ast.Assign(targets=[ast.Attribute() | ast.Subscript() | ast.Tuple(), *_]):
            yield ast.Pass()


def _changed(node, **fields):
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed
