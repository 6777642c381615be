"""The entry points. They set the process up before anything heavy is imported."""

import gc
import os
import signal
import sys
from functools import partial
from importlib import import_module


def launch(module: str) -> None:
    # Ctrl-C and a closed pipe end a filter at once and in silence.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    fill_closed_streams()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Starting its threads costs more than a short run.
    gc.set_threshold(200_000)  # A batch is many small lists and no cycles.
    from salsum.cli.app import run

    run(import_module(f"salsum.cli.{module}").app)


def fill_closed_streams() -> None:
    """Python has None for a closed stream. In its place goes one that fails when used, as any bad file does."""
    for name, mode, access in (("stdin", "r", os.O_WRONLY), ("stdout", "w", os.O_RDONLY), ("stderr", "w", os.O_WRONLY)):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, access), mode))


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
