//! Every game that is known by name.

use std::sync::Arc;

use super::choices::Choices;
use super::engine::Rules;
use super::games::*;
use super::option::RuleOption;
use crate::domain::message::Message;
use crate::message;

/// A kind of mancala, before its options are chosen.
#[derive(Debug)]
pub struct Variant {
    pub id: &'static str,
    /// Offered ahead of the others.
    pub headline: bool,
    pub kind: Kind,
    pub options: &'static [RuleOption],
    /// Every name it is recognised by, in Latin and Cyrillic script.
    pub names: &'static [&'static str],
    title: &'static str,
    pub(super) rules: Option<MakeRules>,
}

type MakeRules = fn(&Choices) -> Arc<dyn Rules>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    TwoPlayer,
    Solitaire,
    /// No rules are recorded.
    ResultsOnly,
}

impl Variant {
    pub fn title(&self) -> Message {
        Message::new(self.title)
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Variant {}

impl std::hash::Hash for Variant {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

/// The games an event can be held in, the headline ones first.
pub fn catalogue() -> Vec<&'static Variant> {
    VARIANTS
        .iter()
        .filter(|variant| variant.kind != Kind::Solitaire)
        .collect()
}

/// Every game, solitaires included.
pub fn variants() -> &'static [Variant] {
    VARIANTS
}

/// Finds a game by its id or any of its names, whatever the letter case, spaces and hyphens.
pub fn variant(name: &str) -> Option<&'static Variant> {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        let lowercase = name
            .chars()
            .filter(|letter| letter.is_alphanumeric())
            .flat_map(char::to_lowercase);
        lowercase.map(|letter| if letter == 'ё' { 'е' } else { letter })
    }
    let is_named = |variant: &&Variant| {
        variant
            .names
            .iter()
            .any(|known| letters(known).eq(letters(name)))
    };
    VARIANTS
        .iter()
        .find(|variant| variant.id == name)
        .or_else(|| VARIANTS.iter().find(is_named))
}

/// The title that goes with [`Ruleset::game_id`](super::Ruleset::game_id).
pub fn title_of(game_id: &str) -> Message {
    variant(game_id).map(Variant::title).unwrap_or_else(|| {
        let mut letters = game_id.chars();
        let capitalised: String = letters
            .next()
            .into_iter()
            .flat_map(char::to_uppercase)
            .chain(letters)
            .collect();
        message!("rules-game-named", name = capitalised)
    })
}

macro_rules! variant {
    (@rules) => { None };
    (@rules $rules:path) => { Some(|choices| Arc::new($rules(choices))) };
    ($id:literal, $kind:ident $(($rules:path))?, [$($name:literal),+] $(, $field:ident: $value:expr)* $(,)?) => {
        Variant {
            $($field: $value,)*
            ..Variant {
                id: $id,
                headline: false,
                kind: Kind::$kind,
                options: &[],
                names: &[$($name),+],
                title: concat!("rules-game-", $id),
                rules: variant!(@rules $($rules)?),
            }
        }
    };
}

static VARIANTS: &[Variant] = &[
    variant!("oware", TwoPlayer(oware::rules),
        ["Oware", "Oware Abapa", "Abapa", "Awale", "Awalé", "Awele", "Awélé", "Wari", "Warri", "Овари", "Оваре", "Вари", "Авале"],
        headline: true,
        options: oware::OPTIONS,
    ),
    variant!("togyzkumalak", TwoPlayer(togyzkumalak::rules),
        ["Togyzkumalak", "Togyzqumalaq", "Toguz kumalak", "Toguz korgool", "Togyz", "Тогызкумалак", "Тоғызқұмалақ",
            "Тогуз коргоол", "Тогуз кумалак", "Тогыз"],
        headline: true,
    ),
    variant!("kalah", TwoPlayer(kalah::rules), ["Kalah", "Kalaha", "Калах"],
        headline: true,
        options: kalah::OPTIONS,
    ),
    variant!("hybrid_kalah", TwoPlayer(hybrid_kalah::rules), ["Hybrid Kalah", "Гибридный калах"],
        headline: true,
        options: hybrid_kalah::OPTIONS,
    ),
    variant!(
        "bestemshe",
        TwoPlayer(togyzkumalak::bestemshe),
        ["Bestemshe", "Бестемше"]
    ),
    variant!("mangala", TwoPlayer(mangala::rules), ["Mangala", "Turkish Mangala", "Мангала"],
        options: mangala::OPTIONS,
    ),
    variant!("bao", TwoPlayer(bao::rules), ["Bao la Kiswahili", "Bao", "Zanzibar Bao", "Бао ла кисвахили", "Бао"],
        options: bao::OPTIONS,
    ),
    variant!("congkak", TwoPlayer(congkak::rules),
        ["Congkak", "Sungka", "Congkak (Sungka)", "Congklak", "Chongkak", "Chongka", "Dakon", "Чонгкак", "Сунгка",
            "Чонгкак (сунгка)", "Конгклак", "Чонка", "Дакон"],
        options: congkak::OPTIONS,
    ),
    variant!("ohvalhu", TwoPlayer(congkak::ohvalhu), ["Ohvalhu", "Ovalhu", "Ovvalhugondi", "Naranj", "Овалху", "Оввалугонди"],
        options: congkak::OHVALHU_OPTIONS,
    ),
    variant!("pallanguzhi", TwoPlayer(pallanguzhi::rules),
        ["Pallanguzhi", "Pallankuli", "Pallanguli", "Pallam kuzhi", "Паллангули", "Палланкужи"],
        options: pallanguzhi::OPTIONS,
    ),
    variant!("ayoayo", TwoPlayer(ayoayo::rules), ["Ayoayo", "Айо-айо"],
        options: ayoayo::OPTIONS,
    ),
    variant!(
        "ouril",
        TwoPlayer(ouril::rules),
        ["Ouril", "Ouri", "Uril", "Oril", "Urim", "Орил"]
    ),
    variant!(
        "songo",
        TwoPlayer(songo::rules),
        ["Songo", "Songo'o", "Songho", "Songo Ewondo", "Сонго"]
    ),
    variant!(
        "bohnenspiel",
        TwoPlayer(bohnenspiel::rules),
        ["Bohnenspiel", "Das Bohnenspiel", "Боненшпиль"]
    ),
    variant!("hoyito", TwoPlayer(hoyito::rules), ["Hoyito", "El hoyito", "Casitas", "Эль ойто", "Каситас"],
        options: hoyito::OPTIONS,
    ),
    variant!(
        "mandoli",
        TwoPlayer(mandoli::rules),
        [
            "Mandoli",
            "Mandoli (reconstruction)",
            "Мандоли",
            "Мандоли (реконструкция)"
        ]
    ),
    variant!(
        "gabata",
        TwoPlayer(gabata::rules),
        [
            "Gabata",
            "Gebeta",
            "Gabatta",
            "Abalala'e",
            "Габата",
            "Гебета"
        ]
    ),
    variant!("omweso", TwoPlayer(omweso::rules), ["Omweso", "Mweso", "Mweisho", "Омвесо"],
        options: omweso::OPTIONS,
    ),
    variant!("owela", TwoPlayer(owela::rules), ["Owela", "Hus", "Otjitoto", "Omwela", "Овела"],
        options: owela::OPTIONS,
    ),
    variant!(
        "bao_kujifunza",
        TwoPlayer(bao_kujifunza::rules),
        [
            "Bao la Kujifunza",
            "Bao Kujifunza",
            "Mbili-mbili",
            "Бао ла куджифунза",
            "Бао простое"
        ]
    ),
    variant!("tchuka_ruma", Solitaire(tchuka_ruma::rules), ["Tchuka Ruma", "Tchouka", "Chuka", "Чука Рума"],
        options: tchuka_ruma::OPTIONS,
    ),
    variant!(
        "el_arnab",
        Solitaire(el_arnab::rules),
        ["El Arnab", "Эль-арнаб"]
    ),
    variant!("ban_ban", ResultsOnly, ["Ban-Ban", "Бан-бан"]),
    variant!("warra", ResultsOnly, ["Warra", "Варра"]),
];
