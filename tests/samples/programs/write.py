"""Writes two games as networkx, igraph, pandas and numpy do by default. Run it in this folder, and then write.R.

`digraph.*` is take-away with three counters and takes of 1 or 2. `tree.*` is [[4, 9], [6, 7]].
"""

import json

import igraph
import networkx
import numpy
import pandas

ARCS = [("d", "c"), ("d", "b"), ("c", "b"), ("c", "a"), ("b", "a")]
BRANCHES = [("top", "l"), ("top", "r"), ("l", "p"), ("l", "q"), ("r", "s"), ("r", "t")]
PAYOFFS = {"p": 4, "q": 9, "s": 6, "t": 7}


def save(name: str, text: object) -> None:
    with open(name, "w", encoding="utf-8") as file:
        print(text, file=file)


digraph = networkx.DiGraph(ARCS)
pairs = networkx.relabel_nodes(digraph, {"a": (0, 0), "b": (0, 1), "c": (1, 1), "d": (1, 2)})
for prefix, graph in [("digraph.networkx", digraph), ("digraph.tuples", pairs)]:
    networkx.write_edgelist(graph, f"{prefix}.edgelist")
    networkx.write_adjlist(graph, f"{prefix}.adjlist")
    networkx.write_multiline_adjlist(graph, f"{prefix}.multiline.adjlist")
    networkx.write_pajek(graph, f"{prefix}.net")
    save(f"{prefix}.node-link.json", json.dumps(networkx.node_link_data(graph)))
    save(f"{prefix}.adjacency.json", json.dumps(networkx.adjacency_data(graph)))
    save(f"{prefix}.lists.txt", networkx.to_dict_of_lists(graph))
    save(f"{prefix}.dicts.txt", repr(graph.adj))
    save(f"{prefix}.edges.txt", repr(graph.edges))
    save(f"{prefix}.data.txt", graph.edges(data=True))
    save(f"{prefix}.frame.txt", networkx.to_pandas_edgelist(graph))

tree = networkx.DiGraph(BRANCHES)
networkx.set_node_attributes(tree, PAYOFFS, "value")
for prefix, graph in [("digraph.networkx", digraph), ("tree.networkx", tree)]:
    networkx.write_gml(graph, f"{prefix}.gml")
    networkx.write_graphml(graph, f"{prefix}.graphml")
    networkx.write_gexf(graph, f"{prefix}.gexf")
save("digraph.networkx.cytoscape.json", json.dumps(networkx.cytoscape_data(digraph)))
save("tree.networkx.node-link.json", json.dumps(networkx.node_link_data(tree)))
save("tree.networkx.children.json", json.dumps(networkx.tree_data(tree, "top")))

named = igraph.Graph.TupleList(ARCS, directed=True)
for extension in ["edgelist", "ncol", "lgl", "gml", "graphml", "net", "dot"]:
    named.write(f"digraph.igraph.{extension}")
named.write_adjacency("digraph.igraph.matrix.txt")
named.get_edge_dataframe().to_csv("digraph.igraph.csv")
save("digraph.igraph.printed.txt", named)
save("digraph.igraph.printed-matrix.txt", named.get_adjacency())
save("digraph.igraph.lists.txt", named.get_adjlist())
save("digraph.igraph.pairs.txt", named.get_edgelist())
scored = igraph.Graph.TupleList(BRANCHES, directed=True)
scored.vs["payoff"] = [PAYOFFS.get(name, float("nan")) for name in scored.vs["name"]]
for extension in ["gml", "graphml", "dot"]:
    scored.write(f"tree.igraph.{extension}")

frame, square = networkx.to_pandas_edgelist(digraph), networkx.to_pandas_adjacency(digraph)
frame.to_csv("digraph.pandas.csv")
frame.to_csv("digraph.pandas.no-header.csv", header=False)
pandas.DataFrame(ARCS).to_csv("digraph.pandas.unnamed.csv")
for orient in ["columns", "records", "split", "values"]:
    frame.to_json(f"digraph.pandas.{orient}.json", orient=orient)
square.to_csv("digraph.pandas.matrix.csv")
square.to_json("digraph.pandas.matrix.json")
save("digraph.pandas.printed-matrix.txt", square)
rows = pandas.DataFrame([(x, y, PAYOFFS.get(y)) for x, y in BRANCHES], columns=["parent", "child", "utility"])
rows.to_csv("tree.pandas.csv")
rows.to_json("tree.pandas.json")
save("tree.pandas.printed.txt", rows)

matrix = networkx.to_numpy_array(digraph)
numpy.savetxt("digraph.numpy.matrix.txt", matrix)
numpy.savetxt("digraph.numpy.matrix.csv", matrix, delimiter=",")
numpy.savetxt("digraph.numpy.arcs.txt", numpy.argwhere(matrix))
save("digraph.numpy.printed.txt", matrix)
save("digraph.numpy.repr.txt", repr(matrix))
save("tree.numpy.printed.txt", numpy.array([[4, 9], [6, 7]]))
save("tree.numpy.repr.txt", repr(numpy.array([[4.0, 9], [6, 7]])))
