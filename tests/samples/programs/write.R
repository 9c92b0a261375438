# Writes the games of write.py as R and its igraph do by default.
library(igraph)

arcs <- data.frame(from = c("d", "d", "c", "c", "b"), to = c("c", "b", "b", "a", "a"))
graph <- graph_from_data_frame(arcs)
square <- as.matrix(as_adjacency_matrix(graph))
tree <- data.frame(
  from = c("top", "top", "l", "l", "r", "r"), to = c("l", "r", "p", "q", "s", "t"), payoff = c(NA, NA, 4, 9, 6, 7)
)
tables <- list(
  digraph.r = arcs, digraph.r.unnamed = unname(as.matrix(arcs)),
  digraph.r.matrix = square, digraph.r.unnamed.matrix = unname(square), tree.r = tree
)
for (name in names(tables)) {
  write.csv(tables[[name]], paste0(name, ".csv"))
  write.csv2(tables[[name]], paste0(name, ".semicolons.csv"))
  write.table(tables[[name]], paste0(name, ".txt"))
  capture.output(print(tables[[name]]), file = paste0(name, ".printed.txt"))
}
write_graph(graph, "digraph.r.igraph.txt")
capture.output(print(graph), file = "digraph.r.igraph.printed.txt")
