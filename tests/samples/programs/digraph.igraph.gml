Creator "igraph version 0.10.2 Fri Dec 25 20:30:17 2026"
Version 1
graph
[
  directed 1
  node
  [
    id 0
    name "d"
  ]
  node
  [
    id 1
    name "c"
  ]
  node
  [
    id 2
    name "b"
  ]
  node
  [
    id 3
    name "a"
  ]
  edge
  [
    source 0
    target 1
  ]
  edge
  [
    source 0
    target 2
  ]
  edge
  [
    source 1
    target 2
  ]
  edge
  [
    source 1
    target 3
  ]
  edge
  [
    source 2
    target 3
  ]
]
