"""The entry points. They set the process up before anything heavy is imported."""

import gc
import os
import signal
from functools import partial
from importlib import import_module


def launch(module: str) -> None:
    # Ctrl-C and a closed pipe end a filter at once and in silence.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Starting its threads costs more than a short run.
    gc.set_threshold(200_000)  # A batch is many small lists and no cycles.
    from salsum.cli.app import run

    run(import_module(f"salsum.cli.{module}").app)


salsum = partial(launch, "summarize")
sal_parse = partial(launch, "parse")
sal_rank = partial(launch, "rank")
sal_score = partial(launch, "score")
sal_extract = partial(launch, "extract")
sal_compress = partial(launch, "compress")
sal_keywords = partial(launch, "keywords")
sal_eval = partial(launch, "evaluate")
sal_view = partial(launch, "view")
sal_train = partial(launch, "train")
