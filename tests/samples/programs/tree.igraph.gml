Creator "igraph version 0.10.2 Fri Dec 25 20:30:17 2026"
Version 1
graph
[
  directed 1
  node
  [
    id 0
    name "top"
  ]
  node
  [
    id 1
    name "l"
  ]
  node
  [
    id 2
    name "r"
  ]
  node
  [
    id 3
    name "p"
    payoff 4
  ]
  node
  [
    id 4
    name "q"
    payoff 9
  ]
  node
  [
    id 5
    name "s"
    payoff 6
  ]
  node
  [
    id 6
    name "t"
    payoff 7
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
    target 3
  ]
  edge
  [
    source 1
    target 4
  ]
  edge
  [
    source 2
    target 5
  ]
  edge
  [
    source 2
    target 6
  ]
]
