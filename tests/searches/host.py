"""Runs the program in its argument on each board that comes in, with fresh globals every time.

It answers each line with a JSON list: the output of the program, and its error if there was one.
"""

import contextlib
import io
import json
import signal
import sys

program = compile(sys.argv[1], "program", "exec")

for board in sys.stdin:
    sys.stdin = io.StringIO(board)
    output = io.StringIO()
    error = None
    # An endless loop ends this process, and so fails the test.
    signal.alarm(60)
    try:
        with contextlib.redirect_stdout(output):
            exec(program, {"__name__": "__main__"})
    except Exception as exception:
        error = repr(exception)
    signal.alarm(0)
    print(json.dumps([output.getvalue(), error]), flush=True)
