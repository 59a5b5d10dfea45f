"""What tlgraph relies on from the Neo4j driver."""

import subprocess
import sys

# In a process of its own, since a thread that hangs in the driver cannot be stopped.
FAILING_BESIDE_WORKING = """
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tlgraph import DatabaseError
from tlgraph.graph.store.connection import connect

connection = connect(Path(sys.argv[1]))
sys.setswitchinterval(1e-6)

def outcome(name):
    try:
        return len(connection.read(name, key="never written"))
    except DatabaseError as error:
        return error

with ThreadPoolExecutor(6) as pool:
    print(*pool.map(outcome, ["write/take_lock", "schema/format"] * 750), sep="\\n")
"""


def test_a_failed_transaction_leaves_other_threads_alone(graph, home):
    command = [sys.executable, "-c", FAILING_BESIDE_WORKING, home]
    done = subprocess.run(command, capture_output=True, text=True, check=True, timeout=60)
    refused = "That query writes to the database. Add `write=True` to allow it."
    assert done.stdout.splitlines() == [refused, "1"] * 750
