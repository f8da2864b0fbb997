//! The rules of the family, and how they are named.

use std::fmt;
use std::num::{NonZeroU64, NonZeroUsize};
use std::str::FromStr;

use knobel_core::internal::{closest, list};
use knobel_core::text::{grouped, is_number, quoted};
use knobel_core::{Error, Result};

use super::code::{Code, Take};
use super::position::Heap;

const MAX_AMOUNTS: usize = 10_000;
const MAX_DIGITS: usize = 1000;

const FORMS: [&str; 11] = [
    "nim",
    "marbles",
    "max:K",
    "sub:1,3,4",
    "octal:0.77",
    "kayles",
    "dawson",
    "grundy",
    "wythoff",
    "moore:K",
    "fibonacci",
];

/// What a move may do.
///
/// ```
/// # mod knobel { pub use {knobel_core::*, knobel_nim as nim}; }
/// use knobel::nim::Rule;
///
/// assert_eq!("SUB:4,1,3".parse::<Rule>()?.to_string(), "sub:1,3,4");
/// # Ok::<(), knobel::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// Take any number from one heap.
    Nim,
    /// Take up to half of one heap, rounded down. A last marble can be taken.
    Marbles,
    /// Take up to so many from one heap.
    Max(NonZeroU64),
    /// Take from one heap, and perhaps split it, as a list of amounts allows.
    Code(Code),
    /// Take any number from one of two heaps, or the same number from both.
    Wythoff,
    /// Take any numbers from up to so many heaps.
    Moore(NonZeroUsize),
    /// Take up to twice what was last taken from the same heap; at first, anything but all of it.
    Fibonacci,
}

impl Rule {
    /// The most that a move may take from `heap`. Except under a code, it may take any less.
    pub(crate) fn most_from(&self, Heap { size, limit }: Heap) -> u64 {
        match self {
            Self::Marbles if size > 1 => size / 2,
            Self::Max(most) => size.min(most.get()),
            Self::Fibonacci => limit,
            _ => size,
        }
    }

    pub(crate) fn has_move(&self, heap: Heap) -> bool {
        match self {
            Self::Code(code) => code.has_move(heap.size),
            _ => self.most_from(heap) > 0,
        }
    }

    /// What is left of a heap of `size` after `take`.
    pub(crate) fn left(&self, size: u64, take: u64) -> Heap {
        match self {
            Self::Fibonacci => Heap::limited(size - take, take.saturating_mul(2)),
            _ => Heap::fresh(size - take),
        }
    }

    /// What a move does, as a sentence.
    pub(crate) fn describe(&self) -> String {
        match self {
            Self::Nim => "Nim: take any number from one heap.".to_owned(),
            Self::Marbles => "Marbles: take up to half of a heap, or its last marble.".to_owned(),
            Self::Max(most) => format!("Take up to {} from one heap.", grouped(most)),
            Self::Code(code) => describe_code(code),
            Self::Wythoff => {
                "Wythoff's game: take any number from one heap, or the same from both.".to_owned()
            }
            Self::Moore(heaps) => {
                format!("Moore's Nim: take any numbers from up to {} of the heaps.", grouped(heaps))
            }
            Self::Fibonacci => "Fibonacci Nim: take from a heap up to twice what was last taken \
                from it, and at first anything but all. From 89@6, up to 6 may be taken."
                .to_owned(),
        }
    }
}

fn describe_code(code: &Code) -> String {
    let amounts = |bit: u8| {
        let allowed = code.takes.iter().filter(|take| take.digit & bit != 0);
        let amounts: Vec<u64> = allowed.map(|take| take.amount).collect();
        match amounts[..] {
            [] => None,
            [first, .., last] if amounts.len() > 12 => {
                Some(format!("one of {} amounts from {first} to {last}", grouped(amounts.len())))
            }
            _ => Some(list(amounts, "or")),
        }
    };
    let clauses = [(1, "as a whole heap"), (2, "and leave one heap"), (4, "and leave two")]
        .map(|(bit, leaving)| amounts(bit).map(|amounts| format!("take {amounts} {leaving}")));
    let clauses = clauses.into_iter().flatten().collect::<Vec<_>>().join("; or ");
    match (&*code.name, amounts(Take::SUBTRACT)) {
        ("kayles", _) => "Kayles: take 1, or 2 neighbours, from anywhere in a row.".to_owned(),
        ("dawson", _) => "Dawson's Kayles: take 2 neighbours from anywhere in a row.".to_owned(),
        ("grundy", _) => "Grundy's game: split a heap into two unequal parts.".to_owned(),
        (_, Some(amounts)) if code.is_subtraction() => format!("Take {amounts} from one heap."),
        _ if clauses.is_empty() => "This octal code allows no move.".to_owned(),
        (name, _) => format!("The octal game {}: {clauses}.", name.trim_start_matches("octal:")),
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nim => f.write_str("nim"),
            Self::Marbles => f.write_str("marbles"),
            Self::Max(most) => write!(f, "max:{most}"),
            Self::Code(code) => f.write_str(&code.name),
            Self::Wythoff => f.write_str("wythoff"),
            Self::Moore(heaps) => write!(f, "moore:{heaps}"),
            Self::Fibonacci => f.write_str("fibonacci"),
        }
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(written: &str) -> Result<Self> {
        let text = written.trim().to_lowercase();
        let named = |digits| octal(digits).map(|code| Code { name: text.as_str().into(), ..code });
        let (family, detail) = text.split_once(':').unwrap_or((&text, ""));
        Ok(match (family.trim(), detail.trim()) {
            ("nim", "") => Self::Nim,
            ("marbles", "") => Self::Marbles,
            ("wythoff", "") => Self::Wythoff,
            ("fibonacci", "") => Self::Fibonacci,
            ("kayles", "") => Self::Code(named("0.77")?),
            ("dawson", "") => Self::Code(named("0.07")?),
            ("grundy", "") => Self::Code(Code { unequal: true, ..named("4.0")? }),
            ("max", most) => Self::Max(positive(most, "max:3")?),
            ("moore", heaps) => Self::Moore(positive(heaps, "moore:2")?),
            ("sub", amounts) => Self::Code(subtraction(amounts)?),
            ("octal", digits) => Self::Code(octal(digits)?),
            (digits, "") if digits.contains('.') && is_number(&digits.replace('.', "")) => {
                Self::Code(octal(digits)?)
            }
            (family, _) => return Err(unknown(written, family)),
        })
    }
}

fn unknown(written: &str, family: &str) -> Error {
    let families = FORMS.iter().filter_map(|form| form.split(':').next());
    let advice = closest(family, families).map_or_else(
        || format!("there are {}", list(FORMS, "and")),
        |family| format!("did you mean {family}?"),
    );
    Error::input(format!("{} is not a rule: {advice}", quoted(written.trim())))
}

fn positive<T: FromStr>(text: &str, example: &str) -> Result<T> {
    text.parse().ok().filter(|_| is_number(text)).ok_or_else(|| {
        Error::input(format!(
            "{} is not a whole number from 1 to {}, as in {example}",
            quoted(text),
            u64::MAX
        ))
    })
}

fn subtraction(text: &str) -> Result<Code> {
    let read = |amount: &str| positive(amount.trim(), "sub:1,3,4").map(NonZeroU64::get);
    let mut amounts = text.split(',').map(read).collect::<Result<Vec<_>>>()?;
    amounts.sort_unstable();
    amounts.dedup();
    if amounts.len() > MAX_AMOUNTS {
        return Err(Error::input(format!("a set has {} amounts at most", grouped(MAX_AMOUNTS))));
    }
    let name = amounts.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
    let takes = amounts.into_iter().map(|amount| Take { amount, digit: Take::SUBTRACT });
    Ok(Code { name: format!("sub:{name}").into(), takes: takes.collect(), unequal: false })
}

fn octal(text: &str) -> Result<Code> {
    let error = |why: &str| Error::input(format!("{} is not an octal code: {why}", quoted(text)));
    let (whole, fraction) = text.split_once('.').ok_or_else(|| error("write one as 0.77"))?;
    if !matches!(whole, "" | "0" | "4") {
        return Err(error("before the point goes 0, or 4 if a move may split and take nothing"));
    }
    if let Some(symbol) = fraction.chars().find(|symbol| !symbol.is_digit(8)) {
        return Err(error(&format!("{symbol:?} is not a digit from 0 to 7")));
    }
    let (whole, fraction) = (if whole == "4" { "4" } else { "0" }, fraction.trim_end_matches('0'));
    if fraction.len() > MAX_DIGITS {
        return Err(error(&format!("it may have {} digits at most", grouped(MAX_DIGITS))));
    }
    let digits =
        (0..).zip(whole.bytes().chain(fraction.bytes())).filter(|&(_, digit)| digit != b'0');
    let takes = digits.map(|(amount, digit)| Take { amount, digit: digit - b'0' }).collect();
    Ok(Code { name: format!("octal:{whole}.{fraction:0<1}").into(), takes, unequal: false })
}
