graph [
  directed 1
  node [
    id 0
    label "top"
  ]
  node [
    id 1
    label "l"
  ]
  node [
    id 2
    label "r"
  ]
  node [
    id 3
    label "p"
    value 4
  ]
  node [
    id 4
    label "q"
    value 9
  ]
  node [
    id 5
    label "s"
    value 6
  ]
  node [
    id 6
    label "t"
    value 7
  ]
  edge [
    source 0
    target 1
  ]
  edge [
    source 0
    target 2
  ]
  edge [
    source 1
    target 3
  ]
  edge [
    source 1
    target 4
  ]
  edge [
    source 2
    target 5
  ]
  edge [
    source 2
    target 6
  ]
]
