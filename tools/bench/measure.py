"""measure.py COMMAND... runs it, and prints its wall time in seconds and its peak memory in bytes as JSON."""

import json
import resource
import subprocess
import sys
import time

start: float = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
seconds: float = time.perf_counter() - start
unit: int = 1 if sys.platform == "darwin" else 1024
print(json.dumps({"seconds": seconds, "bytes": resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit}))
