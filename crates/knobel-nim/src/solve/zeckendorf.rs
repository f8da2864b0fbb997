//! Zeckendorf's representation: each number is one sum of Fibonacci numbers, no two neighbours.

/// 1, 2, 3, 5, ... to one past the first that is over 2^64.
pub(crate) const FIBONACCI: [u128; 94] = {
    let mut numbers = [1; 94];
    numbers[1] = 2;
    let mut place = 2;
    while place < numbers.len() {
        numbers[place] = numbers[place - 1] + numbers[place - 2];
        place += 1;
    }
    numbers
};

/// The terms of `number`, smallest first, each after its index in [`FIBONACCI`].
pub(crate) fn terms(mut number: u64) -> Vec<(usize, u64)> {
    let mut terms = Vec::new();
    for (place, &term) in FIBONACCI.iter().enumerate().rev() {
        if let Some(term) = u64::try_from(term).ok().filter(|&term| term <= number) {
            terms.push((place, term));
            number -= term;
        }
    }
    terms.reverse();
    terms
}
