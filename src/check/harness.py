"""Runs someone's Python on one board at a time, for the page and for the command alike.

The page calls `run` in Pyodide. The command starts this file as a program, and talks to `serve`.
Both get the reports that `site/check/outcome.ts` describes. It must run on Python 3.9.
"""

from __future__ import annotations

import ast
import builtins
import importlib.util
import inspect
import io
import json
import linecache
import os
import re
import sys
import tempfile
import threading
import traceback
import types
from collections.abc import Callable
from typing import Any

Report = dict[str, Any]
Function = Callable[..., Any]

MOST_LINES = 200
LONGEST_LINE = 1000
SIGNATURES = "search(board) or search(maze, start, goal)"
# Words that may be in the name of a function which is not called `search`.
SOLVER_WORDS = {
    "astar": "a_?star",
    "dijkstra": "dijk|uniform|ucs",
    "bfs": "bfs|breadth",
    "dfs": "dfs|depth",
    "greedy": "greedy|best_?first",
}
SEARCH_WORDS = "search|solve|find|shortest"
MAZE_WORDS = "maze|grid|board|map|matrix|world"

# Standard input is a real file, so that every way of reading it works.
BOARD_FILE = tempfile.TemporaryFile(buffering=0)
RECURSION_LIMIT = sys.getrecursionlimit()


class Slip(Exception):
    """The code ran, but gave no answer that can be judged. The message says why."""


class Flood(BaseException):
    """The code printed too much. It is no `Exception`, so that the code does not catch it."""


# Which function to call


def required_count(function: ast.FunctionDef) -> int:
    arguments = function.args
    return len(arguments.posonlyargs) + len(arguments.args) - len(arguments.defaults)


def words_in(tree: ast.AST) -> set[str]:
    """Every name and attribute that some code uses."""
    names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    return names | {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}


def speaks_protocol(tree: ast.Module) -> bool:
    texts = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    return bool(words_in(tree) & {"stdin", "input"}) and bool(texts & {"cells", "start"})


def binds(tree: ast.Module, name: str) -> bool:
    """Whether the top level assigns or imports a name."""
    for statement in tree.body:
        if isinstance(statement, ast.ImportFrom):
            if any((alias.asname or alias.name) == name for alias in statement.names):
                return True
        elif isinstance(statement, ast.Assign):
            if any(getattr(target, "id", None) == name for target in statement.targets):
                return True
    return False


def likely_searches(tree: ast.Module, solver: str) -> list[str]:
    """The names of the functions that may be the code's search. A whole program has none."""
    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    if "search" in functions and required_count(functions["search"]) == 1:
        return ["search"]
    if speaks_protocol(tree):
        return []
    if "search" in functions and required_count(functions["search"]) == 3 or binds(tree, "search"):
        return ["search"]

    def fits(function: ast.FunctionDef) -> bool:
        count = required_count(function)
        return count == 3 or count == 1 and [arg.arg for arg in function.args.args[:1]] == ["board"]

    names = [name for name, function in functions.items() if fits(function)]
    # A function that another one of them calls is only its helper.
    helpers = {word for name in names for word in words_in(functions[name]) - {name}}
    names = [name for name in names if name not in helpers]
    for pattern in (SOLVER_WORDS.get(solver), "|".join([*SOLVER_WORDS.values(), SEARCH_WORDS]), ""):
        matches = [name for name in names if re.search(pattern or "", name, re.IGNORECASE)]
        if matches:
            return matches
    return []


# Calling it


def is_number(value: object) -> bool:
    return hasattr(value, "__float__")


def points(values: Any, what: str, is_maze: bool) -> list[list[int]]:
    """A path or a list of expansions, as the protocol has it."""
    if values is None or values is False:
        return []
    if isinstance(values, (set, frozenset)):
        raise Slip(f"{what} is a set, which has no order. Use a list")
    try:
        pairs = [(first, second) for first, second in values]
        if all(number == int(number) for pair in pairs for number in pair):
            return [[int(b), int(a)] if is_maze else [int(a), int(b)] for a, b in pairs]
    except (TypeError, ValueError, OverflowError):
        pass
    pair = "(row, column)" if is_maze else "(x, y)"
    raise Slip(f"{what} must be a list of {pair} pairs, or None, but it is {values!r:.80}")


def as_answer(result: Any, is_maze: bool) -> Report:
    if isinstance(result, dict) and "path" in result:
        # A count of expansions says nothing that could be judged.
        expanded = None if is_number(result.get("expanded")) else result.get("expanded")
        return {
            "path": points(result["path"], "the path", is_maze),
            "expanded": points(expanded, '"expanded"', is_maze),
        }
    # Many a search returns its path together with that path's cost.
    if isinstance(result, tuple) and len(result) == 2:
        if result == (None, None):
            result = None
        elif is_number(result[0]) != is_number(result[1]):
            result = result[1] if is_number(result[0]) else result[0]
    return {"path": points(result, "the path", is_maze)}


def estimates(heuristic: Function, line: str) -> Report:
    # The code may change the board that it is given.
    board = json.loads(line)
    given = json.loads(line)

    def estimate(x: int, y: int) -> float | None:
        figure = heuristic((x, y), tuple(board["goal"]), given)
        # JSON has neither infinity nor NaN.
        is_figure = is_number(figure) and figure == figure
        return max(-1e9, min(float(figure), 1e9)) if is_figure else None

    def row_of_estimates(y: int, row: list[int]) -> list[float | None]:
        return [cost and estimate(x, y) for x, cost in enumerate(row)]

    return {"estimates": [row_of_estimates(y, row) for y, row in enumerate(board["cells"])]}


def accepts(function: Function, count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    return True


def never_returns_a_value(tree: ast.Module, name: str) -> bool:
    definitions = [node for node in tree.body if getattr(node, "name", None) == name]
    nodes = [node for definition in definitions for node in ast.walk(definition)]
    return bool(nodes) and not any(isinstance(node, ast.Return) and node.value for node in nodes)


def call_search(search: Function, name: str, line: str, tell: Callable[[Report], None]) -> Any:
    """What the search returns, and whether it was given a maze."""
    board = json.loads(line)
    if accepts(search, 1):
        return search(board), False
    if not accepts(search, 3):
        raise Slip(f"{name}{inspect.signature(search)} must take the arguments of {SIGNATURES}")
    tell({"signature": "maze"})
    maze = [[0 if cost else 1 for cost in row] for row in board["cells"]]
    arguments: list[Any] = [tuple(board["start"][::-1]), tuple(board["goal"][::-1])]
    # Some write search(start, goal, maze).
    parameters = list(inspect.signature(search).parameters)[:3]
    is_maze_last = bool(re.fullmatch(MAZE_WORDS, parameters[-1], re.IGNORECASE))
    arguments.insert(2 if is_maze_last else 0, maze)
    return search(*arguments), True


# One run


class Printout(io.RawIOBase):
    """Reports each line that is printed, and keeps up to `longest` bytes if that is given."""

    def __init__(self, log: Callable[[str], None], longest: int | None) -> None:
        self.log = log
        self.longest = longest
        self.kept = bytearray()
        self.unfinished = b""

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if self.longest is not None:
            self.kept += data
            if len(self.kept) > self.longest:
                raise Flood
        *lines, rest = (self.unfinished + bytes(data)).split(b"\n")
        self.unfinished = rest[: 4 * LONGEST_LINE]
        for line in lines:
            self.log(line.decode(errors="replace"))
        return len(data)

    def stream(self) -> io.TextIOWrapper[Any]:
        raw: Any = self
        return io.TextIOWrapper(raw, "utf-8", "replace", "\n", write_through=True)


class Run:
    def __init__(self, job: Report, tell: Callable[[Report], None]) -> None:
        self.job = job
        self.tell = tell
        self.file: str = job.get("file", "your_code.py")
        self.lines_logged = 0
        # Whether the top level of a file is running, before its function is called.
        self.is_loading = False
        # A program's last line is its answer, and no part of its log.
        self.held_line: str | None = None

    def log(self, line: str) -> None:
        self.lines_logged += 1
        if self.lines_logged <= MOST_LINES:
            self.tell({"log": line[:LONGEST_LINE]})
        elif self.lines_logged == MOST_LINES + 1:
            self.tell({"log": f"… only {MOST_LINES} lines are shown"})

    def log_all_but_last(self, line: str | None) -> None:
        if self.held_line is not None:
            self.log(self.held_line)
        self.held_line = line

    def execute(self, tree: ast.Module, module_name: str) -> dict[str, Any]:
        """Runs the code's top level with fresh globals, and gives them."""
        module = types.ModuleType(module_name)
        vars(module).update(__file__=self.file, __builtins__=dict(vars(builtins)))
        sys.modules[module_name] = module
        try:
            exec(compile(tree, self.file, "exec", dont_inherit=True), vars(module))
        except SystemExit as exit:
            if exit.code not in (None, 0):
                raise
        return vars(module)

    def as_program(self, tree: ast.Module, searches: list[str]) -> str:
        printout = Printout(self.log_all_but_last, self.job["longest"])
        sys.stdout = printout.stream()
        threads = set(threading.enumerate())
        self.execute(tree, "__main__")
        for thread in set(threading.enumerate()) - threads:
            if not thread.daemon:
                thread.join()
        output = printout.kept.decode(errors="replace")
        if BOARD_FILE.tell() == 0 and '"path"' not in output:
            if searches:
                raise Slip(f"any of {', '.join(searches)} may be the search. Rename one to search")
            raise Slip(
                f"it has no function {SIGNATURES}, and reads no board from standard input. "
                "If its search has another form, add such a function that calls it"
            )
        return output

    def as_function(self, tree: ast.Module, name: str) -> str:
        printout = Printout(self.log, None)
        sys.stdout = printout.stream()
        self.is_loading = True
        function = self.execute(tree, "submission").get(name)
        self.is_loading = False
        if not callable(function):
            raise Slip(f"the code has no function named {name}")
        if self.job["solver"] == "heuristic":
            return json.dumps(estimates(function, self.job["input"]))
        result, is_maze = call_search(function, name, self.job["input"], self.tell)
        if printout.unfinished:
            print()
        if result is None and never_returns_a_value(tree, name):
            raise Slip(f"{name} returns nothing. It must return the path, and not only print it")
        return json.dumps(as_answer(result, is_maze))

    def crash(self, error: BaseException) -> Report:
        self.log_all_but_last(None)
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if frame.filename == self.file]
        for text in traceback.format_list(own[-6:]):
            self.tell({"log": text.rstrip()})
        how = "".join(traceback.format_exception_only(type(error), error)).strip()
        if isinstance(error, SystemExit):
            how = f"it called exit({error.code!r}), where it should have returned"
        elif isinstance(error, ModuleNotFoundError) and sys.platform == "emscripten":
            how = f"there is no module {error.name}. The page has only Python's standard library"
        elif self.is_loading and not isinstance(error, ImportError):
            how += '. Put any code that tries the search under if __name__ == "__main__"'
        return {"error": how[:LONGEST_LINE], "line": own[-1].lineno if own else None}

    def function_names(self, tree: ast.Module) -> list[str]:
        if self.job["solver"] == "heuristic":
            return ["heuristic"]
        named = self.job.get("name")
        return [named] if named else likely_searches(tree, self.job["solver"])

    def outcome(self) -> Report:
        code: str = self.job["code"]
        linecache.cache[self.file] = (len(code), None, code.splitlines(True), self.file)
        try:
            tree = ast.parse(code, self.file)
            names = self.function_names(tree)
            if len(names) == 1:
                output = self.as_function(tree, names[0])
            else:
                output = self.as_program(tree, names)
            return {"output": output} if len(output) <= self.job["longest"] else {"flooded": True}
        except Slip as slip:
            return {"slip": str(slip)}
        except Flood:
            return {"flooded": True}
        except MemoryError:
            return {"hoarded": True}
        except KeyboardInterrupt as interrupt:
            # That is how the page ends a run whose time is up.
            self.crash(interrupt)
            return {}
        except BaseException as error:
            if isinstance(error, SyntaxError) and error.filename == self.file:
                why = f"{type(error).__name__}: {error.msg}"
                return {"error": why, "line": error.lineno or 1, "unparsed": True}
            return self.crash(error)


def run(job_json: str, tell_json: Callable[[str], object]) -> None:
    """Runs one job, and reports what it prints and how it ends."""

    def tell(report: Report) -> None:
        # Half of a surrogate pair is no text to the app.
        tell_json(json.dumps(report, ensure_ascii=False).encode(errors="replace").decode())

    attempt = Run(json.loads(job_json), tell)
    BOARD_FILE.seek(0)
    BOARD_FILE.truncate()
    BOARD_FILE.write(attempt.job["input"].encode() + b"\n")
    BOARD_FILE.seek(0)
    os.dup2(BOARD_FILE.fileno(), 0)
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stderr = Printout(attempt.log, None).stream()
    sys.argv = [attempt.file]
    main = sys.modules["__main__"]
    try:
        outcome = attempt.outcome()
    finally:
        sys.modules["__main__"] = main
        sys.stdout = sys.__stdout__
        sys.stderr = sys.__stderr__
        sys.setrecursionlimit(RECURSION_LIMIT)
    tell({"outcome": outcome})


def serve(path: str) -> None:
    """Runs each job that comes on standard input, for the file at `path`."""
    jobs = os.fdopen(os.dup(0), encoding="utf-8")
    reports = os.fdopen(os.dup(1), "w", encoding="utf-8", buffering=1)
    os.dup2(2, 1)
    folder, file = os.path.split(os.path.abspath(path))
    stem = file.partition(".")[0]
    # A file called heapq.py must not import itself.
    is_shadowing = stem in sys.modules or stem and importlib.util.find_spec(stem)
    sys.path.insert(len(sys.path) if is_shadowing else 0, folder)
    reports.write('"begun"\n')
    for job in jobs:
        known = set(sys.modules)
        run(job, lambda report: reports.write(report + "\n"))
        # The file's own modules get fresh globals too.
        for name in set(sys.modules) - known:
            source = getattr(sys.modules[name], "__file__", None) or ""
            if source.startswith(os.path.join(folder, name.partition(".")[0])):
                del sys.modules[name]


if __name__ == "__main__":
    serve(sys.argv[1])
