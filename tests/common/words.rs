//! Checks that an explanation is short, and shows what it speaks of.

use engine::Layout;
use engine::logic::{Candidate, Deduction};
use texts::{Explanation, Language, Role};

/// Checks what holds for every explanation, and returns the most words that a language takes.
pub fn check(deduction: &Deduction, layout: &Layout) -> usize {
    let in_language = |language| {
        let explanation = Explanation::of(deduction, layout, language);
        let (text, step) = (explanation.text(), &deduction.step);
        assert!(explanation.summary.chars().count() <= 200 && !text.contains('{'), "{text}");
        for part in &explanation.parts {
            assert!((1..=40).contains(&part.text.split_whitespace().count()), "{:?}: {}", step.technique, part.text);
            assert!(!part.cells.is_empty() || !part.groups.is_empty(), "{}", part.text);
            let is_noted = |(marked, _): &(_, Role)| {
                let Candidate { cell, digit } = *marked;
                deduction.before.values()[cell] == Some(digit)
                    || explanation.notes.iter().any(|&(noted, digits)| noted == cell && digits.contains(digit))
            };
            assert!(part.marks.iter().all(is_noted), "{:?}: {}", step.technique, part.text);
        }
        // What a constraint's cells have left is no argument yet. Only a rule for one cell needs none.
        for pair in explanation.parts.windows(2).filter(|pair| pair[0].text.matches('=').count() > 1) {
            let [part, next] = [&pair[0].text, &pair[1].text];
            assert!(!part.starts_with("The candidates are now") || !part.ends_with("cannot be met."), "{text}");
            assert!(!part.contains("the candidates would be") || !next.starts_with("So the rule needs"), "{text}");
        }
        let marks: Vec<_> = explanation.parts.iter().flat_map(|part| &part.marks).collect();
        assert!(step.eliminations.iter().all(|&gone| marks.contains(&&(gone, Role::Eliminated))), "{text}");
        assert!(step.placement.iter().all(|&placed| marks.contains(&&(placed, Role::Placed))), "{text}");
        text.split_whitespace().count()
    };
    Language::all().map(in_language).max().unwrap()
}
