//! Every game that is known by name.

use std::sync::Arc;

use super::engine::Rules;
use super::games::*;
use super::option::{RuleOption, Values};
use super::ruleset::Ruleset;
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

type MakeRules = fn(&Ruleset) -> Arc<dyn Rules>;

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

/// The title that goes with [`Ruleset::game_id`].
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

macro_rules! option {
    ($name:literal, $key:literal, [$($code:literal),+]) => {
        option!($name, $key, Values::Words(&[$(($code, concat!("rules-", $key, "-", $code))),+]))
    };
    ($name:literal, $key:literal, $values:expr) => {
        RuleOption { name: $name, label: concat!("rules-", $key), values: $values }
    };
}

macro_rules! variant {
    (@rules) => { None };
    (@rules $rules:path) => { Some(|options| Arc::new($rules(options))) };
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

const ON: Values = Values::Switch { default: true };
const OFF: Values = Values::Switch { default: false };
const STOP_AT_MAJORITY: RuleOption = option!("stop_at_majority", "majority", OFF);
const CONGKAK_OWN_SEED: RuleOption =
    option!("own_seed", "own-seed", ["with_capture", "always", "never"]);
const CONGKAK_END: RuleOption = option!("end", "congkak-end", ["pass", "row_empty"]);

static VARIANTS: &[Variant] = &[
    variant!("oware", TwoPlayer(oware::rules),
        ["Oware", "Oware Abapa", "Abapa", "Awale", "Awalé", "Awele", "Awélé", "Wari", "Warri", "Овари", "Оваре", "Вари", "Авале"],
        headline: true,
        options: &[
            option!("grand_slam", "oware-slam",
                ["no_capture", "forbidden", "capture", "rest_to_opponent", "spare_first", "spare_last"]),
            option!("repetition", "oware-repetition", ["none", "first_both_sides", "first"]),
        ],
    ),
    variant!("togyzkumalak", TwoPlayer(togyzkumalak::rules),
        ["Togyzkumalak", "Togyzqumalaq", "Toguz kumalak", "Toguz korgool", "Togyz", "Тогызкумалак", "Тоғызқұмалақ",
            "Тогуз коргоол", "Тогуз кумалак", "Тогыз"],
        headline: true,
    ),
    variant!("kalah", TwoPlayer(kalah::rules), ["Kalah", "Kalaha", "Калах"],
        headline: true,
        options: &[
            option!("seeds", "seeds", Values::Numbers(&[4, 3, 5, 6])),
            option!("capture", "kalah-capture", ["standard", "empty", "opposite_only"]),
            option!("end_when", "kalah-end", ["any_row_empty", "player_to_move_empty"]),
            STOP_AT_MAJORITY,
            option!("pie_rule", "kalah-pie", OFF),
        ],
    ),
    variant!("hybrid_kalah", TwoPlayer(hybrid_kalah::rules), ["Hybrid Kalah", "Гибридный калах"],
        headline: true,
        options: &[
            option!("seeds", "seeds", Values::Numbers(&[4, 6])),
            option!("first_seed", "hybrid-first", ["source", "next"]),
            option!("relay", "hybrid-relay", ["none", "last", "next"]),
            option!("own_seed", "own-seed", ["always", "with_capture"]),
        ],
    ),
    variant!(
        "bestemshe",
        TwoPlayer(togyzkumalak::bestemshe),
        ["Bestemshe", "Бестемше"]
    ),
    variant!("mangala", TwoPlayer(mangala::rules), ["Mangala", "Turkish Mangala", "Мангала"],
        options: &[option!("sweep", "mangala-sweep", ["empty_side", "mover"]), STOP_AT_MAJORITY],
    ),
    variant!("bao", TwoPlayer(bao::rules), ["Bao la Kiswahili", "Bao", "Zanzibar Bao", "Бао ла кисвахили", "Бао"],
        options: &[
            option!("house_in_mtaji", "bao-house", ["none", "stops_takasa"]),
            option!("singles", "bao-singles", ["house_owned", "house_active"]),
            option!("small_house", "bao-small-house", ["sow_all", "tax"]),
            option!("takasia", "bao-takasia", ON),
            option!("finish_move", "bao-finish", OFF),
        ],
    ),
    variant!("congkak", TwoPlayer(congkak::rules),
        ["Congkak", "Sungka", "Congkak (Sungka)", "Congklak", "Chongkak", "Chongka", "Dakon", "Чонгкак", "Сунгка",
            "Чонгкак (сунгка)", "Конгклак", "Чонка", "Дакон"],
        options: &[
            option!("pits", "pits", Values::Numbers(&[7, 5, 6, 8, 9])),
            CONGKAK_OWN_SEED,
            CONGKAK_END,
            option!("opening", "congkak-opening", ["alternate", "lockstep"]),
        ],
    ),
    variant!("ohvalhu", TwoPlayer(congkak::ohvalhu), ["Ohvalhu", "Ovalhu", "Ovvalhugondi", "Naranj", "Овалху", "Оввалугонди"],
        options: &[option!("pits", "pits", Values::Numbers(&[8, 6, 7, 10])), CONGKAK_OWN_SEED, CONGKAK_END],
    ),
    variant!("pallanguzhi", TwoPlayer(pallanguzhi::rules),
        ["Pallanguzhi", "Pallankuli", "Pallanguli", "Pallam kuzhi", "Паллангули", "Палланкужи"],
        options: &[
            option!("seeds", "seeds", Values::Numbers(&[6, 5, 4])),
            option!("fours", "pallanguzhi-fours", ["owner", "sower", "none"]),
        ],
    ),
    variant!("ayoayo", TwoPlayer(ayoayo::rules), ["Ayoayo", "Айо-айо"],
        options: &[option!("own_seed", "own-seed", ["with_capture", "never"])],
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
        options: &[option!("variant", "hoyito-variant", ["1", "2"])],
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
        options: &[option!("reverse", "omweso-reverse", ON), option!("two_heads", "omweso-two-heads", ON)],
    ),
    variant!("owela", TwoPlayer(owela::rules), ["Owela", "Hus", "Otjitoto", "Omwela", "Овела"],
        options: &[
            option!("columns", "owela-columns", Values::Numbers(&[8, 6, 10, 12, 14, 16, 18, 20, 22, 24])),
            option!("capture", "owela-capture", ["front", "both"]),
        ],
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
        options: &[
            option!("pits", "tchuka-pits", Values::UpTo { most: 20, default: 4 }),
            option!("seeds", "seeds", Values::UpTo { most: 255, default: 2 }),
        ],
    ),
    variant!(
        "el_arnab",
        Solitaire(el_arnab::rules),
        ["El Arnab", "Эль-арнаб"]
    ),
    variant!("ban_ban", ResultsOnly, ["Ban-Ban", "Бан-бан"]),
    variant!("warra", ResultsOnly, ["Warra", "Варра"]),
];
