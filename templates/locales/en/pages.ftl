index-title = Two-player games, step by step
index-introduction = Each game is a deck of slides. Open one and move with the arrow keys; press ? for the other keys.
index-kernels = Kernels and winning strategies
index-trees = Game trees and minimax
index-slides = { $count } { $count ->
        [one] slide
       *[other] slides
    }
deck-slides = Slides
deck-controls = Controls
deck-previous = Previous slide
deck-next = Next slide
deck-first = First slide
deck-last = Last slide
deck-slide = Slide
deck-play = Play or pause
deck-speed = Time per slide
deck-faster = Play faster or slower
deck-overview = Overview
deck-full-screen = Full screen
deck-speaker = Speaker window
deck-help = Keys
deck-go-to = Go to slide number
deck-black-out = Black out
deck-close = Close
deck-notes = Notes
deck-up-next = Next
deck-end = End of the deck
deck-reset-timer = Reset the timer
deck-blocked = The browser blocked the speaker window. Allow pop-ups for this page.
deck-no-script = JavaScript is off, so only the last slide of each section is shown.
deck-space = Space
deck-shift = Shift
