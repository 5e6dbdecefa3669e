from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_each_other_in_a_circle():
    """An import inside a function or under `TYPE_CHECKING` counts too. `prepare` raises, naming the circle."""
    graph = grimp.build_graph("croupier", exclude_type_checking_imports=False, cache_dir=None)
    assert len(graph.modules) > 200
    TopologicalSorter({module: graph.find_modules_directly_imported_by(module) for module in graph.modules}).prepare()
