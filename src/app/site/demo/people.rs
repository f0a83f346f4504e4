//! Invented players. Each surname means "example" or "made up" in some language.

use crate::domain::country::Country;
use crate::domain::event::Category;
use crate::domain::event::Particulars;

/// From the strongest down: name, country and categories (junior, women, senior).
const PEOPLE: [(&str, &str, &str); 26] = [
    ("Айгерім Мысалова", "KAZ", "w"),
    ("Kofi Example", "GHA", ""),
    ("Tomáš Příklad", "CZE", ""),
    ("Нурлан Үлгіев", "KAZ", ""),
    ("Ama Sample", "GHA", "w"),
    ("Trevor Madeup", "ANT", "s"),
    ("Camila Ejemplo", "COL", "w"),
    ("Эрмек Мисалов", "KGZ", ""),
    ("Ji-woo Yesi", "KOR", "j"),
    ("Elif Örnek", "TUR", "w"),
    ("Imogen Placeholder", "ENG", "w"),
    ("Baraka Mfano", "TAN", ""),
    ("Giulia Esempio", "ITA", "jw"),
    ("Пётр Примеров", "KGZ", "s"),
    ("Zdeňka Vzorová", "CZE", "w"),
    ("Mateo Inventado", "COL", "j"),
    ("Lukas Beispiel", "GER", ""),
    ("Inês Exemplo", "CPV", "w"),
    ("Hamish Fictive", "SCO", "s"),
    ("Siti Contoh", "MAS", "jw"),
    ("Émile Exemple", "CIV", ""),
    ("Kwame Notreal", "GHA", "j"),
    ("Teun Voorbeeld", "NED", ""),
    ("Mert Uydurma", "TUR", "j"),
    ("Zofia Przykład", "POL", "w"),
    ("Olle Påhittad", "SWE", "s"),
];

pub fn field(size: usize, random: &mut fastrand::Rng) -> Vec<Particulars> {
    let particulars = |(name, country, letters): (&str, &str, &str)| {
        let categories = [
            ('j', Category::Junior),
            ('w', Category::Women),
            ('s', Category::Senior),
        ];
        Particulars {
            name: name.to_owned(),
            country: Country::parse(country),
            categories: categories
                .into_iter()
                .filter(|(letter, _)| letters.contains(*letter))
                .map(|(_, category)| category)
                .collect(),
            ..Particulars::default()
        }
    };
    random
        .choose_multiple(PEOPLE, size)
        .into_iter()
        .map(particulars)
        .collect()
}

/// In rating points.
pub fn strength(name: &str) -> f64 {
    -25.0
        * PEOPLE
            .iter()
            .position(|(known, ..)| *known == name)
            .unwrap_or(0) as f64
}
