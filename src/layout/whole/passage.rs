//! The space between two neighbouring layers, and how many arcs a new one must cross to get through it.

/// In crossings, the price of going from the top of one layer to the bottom of the next.
const CLIMB: f64 = 0.3;

/// The price of a way to some place in a layer, and the place in the layer before through which it came. In a layer,
/// the even places are the gaps, and the odd ones the vertices and lanes between them.
#[derive(Clone, Copy)]
pub struct Reach {
    pub price: f64,
    pub via: usize,
}

impl Reach {
    pub const NONE: Self = Self { price: f64::INFINITY, via: 0 };

    #[inline]
    fn or(self, other: Self) -> Self {
        if other.price < self.price { other } else { self }
    }

    #[inline]
    fn crossing(self) -> Self {
        Self { price: self.price + 1.0, ..self }
    }
}

/// The arcs between two layers as a braid: an order on the left, and the swaps that make the order on the right.
#[derive(Clone, Default)]
pub struct Passage {
    /// For each swap, the gap that it closes and opens again.
    swaps: Vec<usize>,
    /// For each side, and each gap in its layer: how many arcs end above it.
    above: [Vec<usize>; 2],
}

impl Passage {
    /// `ends` gives each arc's position in the two layers, which have these `sizes`.
    pub fn new(mut ends: Vec<[usize; 2]>, sizes: [usize; 2]) -> Self {
        let above = [0, 1].map(|side| {
            let mut above = vec![0; sizes[side] + 1];
            ends.iter().for_each(|end| above[end[side] + 1] += 1);
            (1..above.len()).for_each(|gap| above[gap] += above[gap - 1]);
            above
        });
        ends.sort_unstable();
        let mut swaps = Vec::new();
        for mut at in 1..ends.len() {
            while at > 0 && ends[at - 1][1] > ends[at][1] {
                ends.swap(at - 1, at);
                swaps.push(at);
                at -= 1;
            }
        }
        Self { swaps, above }
    }

    pub fn crossings(&self) -> usize {
        self.swaps.len()
    }

    /// From the price of each place in the layer on `side`, the cheapest way to each place in the other.
    pub fn pass(&self, side: usize, starts: &[Reach]) -> Vec<Reach> {
        let (near, far) = (&self.above[side], &self.above[1 - side]);
        let between_arcs = |above: &[usize], place: usize| above[place / 2]..above[place.div_ceil(2)] + 1;
        let mut gaps = vec![Reach::NONE; near[near.len() - 1] + 1];
        for (place, start) in starts.iter().enumerate() {
            for gap in between_arcs(near, place) {
                gaps[gap] = gaps[gap].or(Reach { price: start.price, via: place });
            }
        }
        for gap in 1..gaps.len() {
            gaps[gap] = gaps[gap].or(gaps[gap - 1].crossing());
        }
        for gap in (1..gaps.len()).rev() {
            gaps[gap - 1] = gaps[gap - 1].or(gaps[gap].crossing());
        }
        for at in 0..self.swaps.len() {
            let gap = self.swaps[if side == 0 { at } else { self.swaps.len() - 1 - at }];
            gaps[gap] = gaps[gap - 1].or(gaps[gap + 1]).crossing();
        }
        let places = 2 * far.len() - 1;
        let (near_step, far_step) = (1.0 / (starts.len() + 1) as f64, 1.0 / (places + 1) as f64);
        let arrive = |place: usize| {
            let best = between_arcs(far, place).fold(Reach::NONE, |best, gap| best.or(gaps[gap]));
            let slope = ((best.via + 1) as f64 * near_step - (place + 1) as f64 * far_step).abs();
            Reach { price: best.price + CLIMB * slope, ..best }
        };
        (0..places).map(arrive).collect()
    }
}
