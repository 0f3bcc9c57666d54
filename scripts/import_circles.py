"""Fail if modules import each other in a circle, even if only for types."""

import sys
from graphlib import CycleError, TopologicalSorter

import grimp

if __name__ == "__main__":
    sys.path.insert(0, ".")
    graph = grimp.build_graph("bot", "engine", "render", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        sys.exit("An import circle: " + " -> ".join(reversed(error.args[1])))
