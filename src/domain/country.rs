//! Countries and federations, understood from a code or a name.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::LazyLock;

use super::name::{search_key, tidy};

/// A country as it was typed, and as it was understood. Two spellings of one country are equal.
/// Text that names no known country is a federation of its own.
///
/// ```
/// # use mancala_arbiter::domain::country::Country;
/// assert_eq!(Country::parse("Germany"), Country::parse("DEU"));
/// assert_eq!(Country::parse("Германия").unwrap().code(), "GER");
/// assert_eq!(Country::parse("Atlantis").unwrap().english(), "Atlantis");
/// ```
#[derive(Clone, Debug)]
pub struct Country {
    typed: Box<str>,
    known: Option<&'static Known>,
}

#[derive(Debug)]
struct Known {
    code: String,
    english: &'static str,
    russian: &'static str,
    /// Codes first, then other names.
    spellings: Vec<String>,
}

const HOME_NATIONS: [&str; 4] = ["ENG", "SCO", "WLS", "NIR"];

/// Teams that ISO 3166 lacks or names differently: code, English, Russian, other spellings.
const SPORTING: [(&str, &str, &str, &[&str]); 9] = [
    ("ENG", "England", "Англия", &[]),
    ("SCO", "Scotland", "Шотландия", &[]),
    ("WLS", "Wales", "Уэльс", &["WAL"]),
    ("NIR", "Northern Ireland", "Северная Ирландия", &[]),
    ("KOS", "Kosovo", "Косово", &["XK", "XKX"]),
    ("GBR", "Great Britain", "Великобритания", &["UK"]),
    ("CZE", "Czech Republic", "Чехия", &["Чешская Республика"]),
    ("RUS", "Russia", "Россия", &["РФ"]),
    ("KGZ", "Kyrgyzstan", "Кыргызстан", &["Киргизия"]),
];

static KNOWN: LazyLock<Vec<Known>> = LazyLock::new(|| {
    let mut known: Vec<Known> = keshvar::CountryIterator::new()
        .map(|country| from_iso(&country))
        .collect();
    for (code, english, russian, others) in SPORTING {
        let mut spellings: Vec<String> = others.iter().map(ToString::to_string).collect();
        if let Some(place) = known.iter().position(|country| country.code == code) {
            spellings.extend(known.remove(place).spellings);
        }
        known.push(Known {
            code: code.to_owned(),
            english,
            russian,
            spellings,
        });
    }
    known
});

/// Later entries win, so a sporting code beats the ISO code of another country.
static BY_SPELLING: LazyLock<HashMap<String, &'static Known>> = LazyLock::new(|| {
    let others = KNOWN.iter().flat_map(|known| {
        known
            .spellings
            .iter()
            .map(move |text| (text.as_str(), known))
    });
    let main = KNOWN
        .iter()
        .flat_map(|known| [known.english, known.russian, &known.code].map(|text| (text, known)));
    others
        .chain(main)
        .map(|(text, known)| (search_key(text), known))
        .filter(|(key, _)| !key.is_empty())
        .collect()
});

fn from_iso(country: &keshvar::Country) -> Known {
    let alpha3 = format!("{:?}", country.alpha3());
    let name = |language: &str| {
        country
            .translations()
            .get(language)
            .copied()
            .unwrap_or(country.iso_short_name())
    };
    let names = [
        country.iso_short_name(),
        country.iso_long_name(),
        name("en"),
        name("ru"),
        name("kk"),
    ];
    let names = names
        .iter()
        .chain(country.unofficial_name_list())
        .map(ToString::to_string);
    Known {
        code: country
            .maybe_ioc()
            .map_or_else(|| alpha3.clone(), |ioc| format!("{ioc:?}")),
        english: name("en"),
        russian: name("ru"),
        spellings: [alpha3, format!("{:?}", country.alpha2())]
            .into_iter()
            .chain(names)
            .collect(),
    }
}

impl Country {
    /// `None` for blank text.
    pub fn parse(text: &str) -> Option<Self> {
        let typed = tidy(text);
        (!typed.is_empty()).then(|| Self {
            known: BY_SPELLING.get(&search_key(&typed)).copied(),
            typed: typed.into(),
        })
    }

    /// Every known country, for suggestions.
    pub fn all() -> impl Iterator<Item = Self> {
        KNOWN.iter().map(|known| Self {
            typed: known.english.into(),
            known: Some(known),
        })
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub fn is_known(&self) -> bool {
        self.known.is_some()
    }

    /// The IOC code where there is one.
    pub fn code(&self) -> &str {
        self.known.map_or(&self.typed, |known| &known.code)
    }

    pub fn english(&self) -> &str {
        self.known.map_or(&self.typed, |known| known.english)
    }

    pub fn russian(&self) -> &str {
        self.known.map_or(&self.typed, |known| known.russian)
    }

    /// Great Britain for a home nation; otherwise the country itself.
    #[must_use]
    pub fn united(&self) -> Self {
        let britain = HOME_NATIONS
            .contains(&self.code())
            .then(|| Self::parse("GBR"));
        britain.flatten().unwrap_or_else(|| self.clone())
    }
}

impl PartialEq for Country {
    fn eq(&self, other: &Self) -> bool {
        self.code() == other.code()
    }
}

impl Eq for Country {}

impl Hash for Country {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.code().hash(state);
    }
}
