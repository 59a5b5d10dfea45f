"""The real command line, held still just after a chosen statement, before that one commits."""

import os
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def paused(statement, *arguments, **environment):
    """The held process. `communicate()` lets it go on."""
    with subprocess.Popen(
        [sys.executable, __file__, statement, *map(str, arguments)],
        env=os.environ | environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
    ) as process:
        try:
            assert process.stdout.readline() == "paused\n", process.stderr.read()
            yield process
        finally:
            process.kill()


def _run_with_a_pause(statement):
    from tlgraph.cli import main
    from tlgraph.graph.store.connection import Transaction

    run = Transaction.run

    def run_and_pause(transaction, name, /, **parameters):
        rows = run(transaction, name, **parameters)
        if name == statement:
            Transaction.run = run
            print("paused", flush=True)
            os.read(0, 1)
        return rows

    Transaction.run = run_and_pause
    main()


if __name__ == "__main__":
    _run_with_a_pause(sys.argv.pop(1))
