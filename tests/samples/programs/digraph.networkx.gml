graph [
  directed 1
  node [
    id 0
    label "d"
  ]
  node [
    id 1
    label "c"
  ]
  node [
    id 2
    label "b"
  ]
  node [
    id 3
    label "a"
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
    target 2
  ]
  edge [
    source 1
    target 3
  ]
  edge [
    source 2
    target 3
  ]
]
