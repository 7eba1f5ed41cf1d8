/// A list of caves for each cave, all in one allocation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Links {
    /// Where each cave's list starts in `caves`, and last of all where that ends.
    starts: Vec<usize>,
    caves: Vec<usize>,
}

impl Links {
    pub(super) fn new(lists: impl Iterator<Item = impl Iterator<Item = usize>>) -> Self {
        let mut links = Self { starts: vec![0], caves: Vec::new() };
        for list in lists {
            links.caves.extend(list);
            links.starts.push(links.caves.len());
        }
        links
    }

    #[inline]
    pub(super) fn of(&self, cave: usize) -> &[usize] {
        &self.caves[self.starts[cave]..self.starts[cave + 1]]
    }

    pub(super) fn without_repeats(&self) -> Self {
        Self::new((0..self.size()).map(|cave| {
            let list = self.of(cave);
            (0..list.len()).filter(|&at| !list[..at].contains(&list[at])).map(|at| list[at])
        }))
    }

    pub(super) fn reversed(&self) -> Self {
        let mut starts = vec![0; self.starts.len()];
        self.caves.iter().for_each(|&to| starts[to] += 1);
        (1..starts.len()).for_each(|cave| starts[cave] += starts[cave - 1]);
        // Each list is filled from its end, which leaves its mark at its start.
        let mut caves = vec![0; self.caves.len()];
        for from in (0..self.size()).rev() {
            for &to in self.of(from) {
                starts[to] -= 1;
                caves[starts[to]] = from;
            }
        }
        Self { starts, caves }
    }

    pub(super) fn flood(&self, start: usize, is_open: impl Fn(usize) -> bool) -> Vec<bool> {
        let mut reached = vec![false; self.size()];
        reached[start] = true;
        let mut edge = vec![start];
        while let Some(cave) = edge.pop() {
            for &next in self.of(cave) {
                if !reached[next] && is_open(next) {
                    reached[next] = true;
                    edge.push(next);
                }
            }
        }
        reached
    }

    fn size(&self) -> usize {
        self.starts.len() - 1
    }
}
