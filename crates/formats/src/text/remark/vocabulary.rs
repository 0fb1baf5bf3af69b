//! The words by which a text shows that it is about rules.

/// The names of rules, which longer words may begin with. After `=` stand the variants and constraints that have that
/// rule, if Ninefold has any.
const NAMES: &str = "knight=anti_knight, thermo=thermometer, antiking=anti_king, arrow=arrow little_killer, \
    cage=cage extra_group, consecutive=non_consecutive difference renban, disjoint=disjoint_groups, \
    evenodd=odd even, oddeven=odd even, extraregion=extra_group, greaterthan=greater_than, inequalit=greater_than, \
    kropki=difference ratio, littlekiller=little_killer, palindrome=palindrome, renban=renban, \
    sandwich=sandwich, whisper=whisper, windoku=windoku, sudokux=diagonal, xsudoku=diagonal, argyle, asterisk, \
    calcudoku, centerdot, futoshiki, girandola, kenken, norowcol, samurai, skyscrapersudoku, toroidal";

/// Words that rules need, but that a title may have for other reasons.
const HINTS: &str = "diag=diagonal, diagonal=diagonal little_killer, killer=cage little_killer, jigsaw=jigsaw, irregular=jigsaw, \
    hyper=windoku, king=anti_king, sum=cage arrow sum no_other_sum region_sum little_killer sandwich, xv=sum, \
    shaded=extra_group odd even minimum maximum, circle=arrow between quadruple odd, dot=difference ratio, \
    adjacent=non_consecutive no_other_ratio no_other_sum whisper minimum maximum, even=even, odd=odd, \
    parity=odd even, differ=difference non_consecutive whisper, outside=little_killer sandwich";

/// Words that turn the mention of a rule into a statement of it.
pub const TALK: &str = "cell digit must cannot rule constraint variant apart apply repeat";

/// All the words that the classic rules need.
pub const CLASSIC: &str = "a all an and any appear apply are be block box boxe by cell classic column complete \
    contain different digit each empty every exactly fill from grid has have hold in into is it may must no normal \
    not number of once one only or place put puzzle region regular repeat repetition row rule same so square \
    standard such sudoku that the through to twice unique usual with without x cannot";

/// A rule that a text mentions.
pub struct Mention {
    pub word: &'static str,
    pub excuses: &'static str,
    pub is_name: bool,
}

/// The words of a text in lower case. A capital letter inside a word starts a new one, as in `isAntiKnight`.
pub fn words(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.chars().collect();
    let are_joined =
        |a: &char, b: &char| a.is_alphabetic() && b.is_alphabetic() && a.is_uppercase() >= b.is_uppercase();
    let words = letters.chunk_by(are_joined).filter(|word| word[0].is_alphabetic());
    words.map(|word| word.iter().map(char::to_ascii_lowercase).collect()).collect()
}

/// Whether a word or its singular is in a list.
pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| word.strip_prefix(known).is_some_and(|rest| matches!(rest, "" | "s")))
}

pub fn names_rule(name: &str) -> bool {
    mentions(&words(name)).next().is_some()
}

pub fn mentions(words: &[String]) -> impl Iterator<Item = Mention> {
    // A name may be written as two words.
    let pairs: Vec<String> = (0..words.len()).map(|at| words[at..words.len().min(at + 2)].concat()).collect();
    let entries = [(NAMES, true), (HINTS, false)].into_iter().filter(|_| !words.is_empty());
    let entries = entries.flat_map(|(list, is_name)| list.split(", ").map(move |entry| (entry, is_name)));
    entries.filter_map(move |(entry, is_name)| {
        let (word, excuses) = entry.split_once('=').unwrap_or((entry, ""));
        let starts = |pair: &String| {
            ["", "anti", "non"].iter().any(|it| pair.strip_prefix(it).is_some_and(|it| it.starts_with(word)))
        };
        let is_there = if is_name { pairs.iter().any(starts) } else { words.iter().any(|it| is_among(word, it)) };
        is_there.then_some(Mention { word, excuses, is_name })
    })
}
