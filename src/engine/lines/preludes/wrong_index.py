# Runs a Python solution, and if an index is out of range, says which. Python itself does not.
import ast
import sys
from typing import Any, Optional

# Working these out again changes nothing.
HARMLESS = (ast.Name, ast.Constant, ast.BinOp, ast.UnaryOp, ast.Subscript, ast.Attribute)


def wrong_index(node: ast.Subscript, names: "dict[str, Any]") -> Optional[str]:
    parts = [part for part in ast.walk(node) if isinstance(part, ast.expr)]
    if not all(isinstance(part, HARMLESS) for part in parts):
        return None
    owner, index = ast.unparse(node.value), ast.unparse(node.slice)
    try:
        size, value = len(eval(owner, names)), eval(index, names)
    except Exception:
        return None
    is_sequence = not isinstance(eval(owner, names), dict)
    if is_sequence and isinstance(value, int) and not -size <= value < size:
        return f"{owner}\t{index}\t{value}\t{size}"
    return None


def run(source: str) -> None:
    try:
        exec(compile(source, "<solution>", "exec"), {"__name__": "__main__"})
    except IndexError as error:
        last = error.__traceback__
        while last and last.tb_next:
            last = last.tb_next
        if not last or last.tb_frame.f_code.co_filename != "<solution>":
            return
        names = {**last.tb_frame.f_globals, **last.tb_frame.f_locals}
        found = {
            wrong_index(node, names)
            for node in ast.walk(ast.parse(source))
            if isinstance(node, ast.Subscript) and node.lineno == last.tb_lineno
        } - {None}
        # Of several, the line may never have come to all but one.
        if len(found) == 1:
            print(f"\n\1{found.pop()}", file=sys.stderr)
