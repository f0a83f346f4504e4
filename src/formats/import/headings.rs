//! What a column's heading means, in English or Russian.

use std::collections::HashMap;
use std::sync::LazyLock;

use itertools::Itertools;
use strum::{Display, EnumString, VariantArray};

use crate::domain::outcome::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Field {
    Ignored,
    Name,
    GivenName,
    Surname,
    Id,
    StartNumber,
    Country,
    Club,
    Rating,
    Points,
    Seeds,
    Alias,
    Born,
    BirthYear,
    Sex,
    Category,
    Junior,
    /// Guest, withdrawn or expelled.
    EntrantStatus,
    Adjustment,
    MedalRuling,
    TieOrder,
    /// The first round of a late entry.
    FromRound,
    Rank,
    Medal,
    Gold,
    Silver,
    Bronze,
    Event,
    Edition,
    Year,
    Date,
    Variant,
    System,
    Round,
    Board,
    GameNumber,
    Result,
    Winner,
    Kind,
    Ending,
    Status,
    /// The side that the player named first had.
    Side,
    SidesKnown,
    /// A round of a Swiss crosstable.
    RoundResult,
    /// An opponent in an all-play-all grid.
    GridResult,
}

/// Within a field, the heading to prefer comes first. Spaces, punctuation and case do not count.
const VOCABULARY: [(Field, &str); 41] = [
    (
        Field::Name,
        "name|full name|player name|player|names|players|participant|participant name|entrant|entrant name|competitor|contestant|contestant name|medallist|medalist|athlete|person|surname name|name surname|display name|фио|фи|фамилия имя|фамилия и имя|имя и фамилия|имя фамилия|фамилия имя отчество|участник|участники|участница|игрок|игроки|спортсмен|призер|имя|аты жөні|username|user name|user|nickname|nick|handle|login|ник|никнейм|логин",
    ),
    (
        Field::GivenName,
        "given name|given names|given|first name|forename|forenames|christian name",
    ),
    (Field::Surname, "surname|last name|family name|last|фамилия"),
    (
        Field::Id,
        "id|player id|contestant id|id no|id number|member id|membership number|nat id|fide id|fide no|код|код fide|ид",
    ),
    (
        Field::StartNumber,
        "sno|start number|start no|starting number|starting rank|start rank|snr|seed|стном|стартовый номер|number|no|nr|num|n|№|#|ном|номер|пп|№ пп|index",
    ),
    (
        Field::Country,
        "country|fed|federation|nation|nationality|country code|country name|nat|noc|ioc|flag|страна|фед|федерация|гражданство",
    ),
    (
        Field::Club,
        "club|club name|club city|team|school|клуб|клуб город|команда|школа|city|town|region|город|регион|область",
    ),
    (
        Field::Rating,
        "new rating|новый рейтинг|rating|rtg|elo|rating points|current rating|starting rating|start rating|initial rating|elo rating|rtg int|rtgi|irtg|int rating|fide rating|rtg nat|rtgn|nrtg|national rating|rat|glicko|рейтинг|рейт|эло|рейт межд|рейт нац|рейтинг fide|old rating|старый рейтинг",
    ),
    (
        Field::Points,
        "points|pts|pt|score|total|total points|total score|final score|очки|очков|очк|баллы|сумма|сумма очков|всего|итого",
    ),
    (
        Field::Seeds,
        "seeds|seed count|stones|captured|store|kazan|камни|камней|семена|зерна|казан|кумалаки|коргоолы",
    ),
    (
        Field::Alias,
        "name ru|name en|alias|aliases|other names|russian name|latin name|native name|псевдоним",
    ),
    (
        Field::Born,
        "birth date|date of birth|dob|born|birth|birthday|bday|дата рождения|дата рожд|др",
    ),
    (
        Field::BirthYear,
        "birth year|year of birth|yob|год рождения|год рожд|г р",
    ),
    (Field::Sex, "sex|gender|пол"),
    (
        Field::Category,
        "category|categories|type|typ|age group|категория|тип",
    ),
    (Field::Junior, "is junior|junior|юниор"),
    (
        Field::Rank,
        "place|rank|rk|pos|position|placing|pl|final rank|final place|finish|ranking|standing|место|м|итоговое место|занятое место|орын",
    ),
    (
        Field::Adjustment,
        "adjustment|point adjustment|points adjustment|поправка|поправка очков",
    ),
    (Field::MedalRuling, "medal ruling|решение о медали"),
    (Field::TieOrder, "tie order"),
    (Field::FromRound, "from round|с тура"),
    (Field::Medal, "medal|award|медаль|награда"),
    (
        Field::Gold,
        "gold|gold medal|1st|1st place|first place|champion|золото|1 место|i место|чемпион",
    ),
    (
        Field::Silver,
        "silver|silver medal|2nd|2nd place|second place|runner up|серебро|2 место|ii место",
    ),
    (
        Field::Bronze,
        "bronze|bronze medal|3rd|3rd place|third place|бронза|3 место|iii место",
    ),
    (
        Field::Event,
        "event|event name|tournament|tournament name|competition|championship|турнир|название турнира|соревнование|соревнования|событие|мероприятие",
    ),
    (Field::Edition, "edition|festival|olympiad|выпуск|фестиваль"),
    (Field::Year, "year|season|год|сезон"),
    (
        Field::Date,
        "date|game date|date played|played|played on|event date|start date|date time|дата|дата партии|дата игры|дата турнира|submitted on|submitted|timestamp|отметка времени",
    ),
    (
        Field::Variant,
        "variant|rules|ruleset|discipline|game type|game name|вариант|дисциплина|вид|вид игры|правила",
    ),
    (Field::System, "system"),
    (
        Field::Round,
        "round|rd|rnd|round no|round number|r|тур|раунд|номер тура|№ тура",
    ),
    (
        Field::Board,
        "board|bo|bd|brd|table|tbl|board no|board number|table no|table number|стол|доска|номер стола|№ стола|№ доски|пара",
    ),
    (
        Field::GameNumber,
        "game|game no|game number|игра|партия|номер партии|№ партии",
    ),
    (
        Field::Result,
        "result|res|results|outcome|game result|результат|рез|итог|счет|исход|нәтиже",
    ),
    (Field::Winner, "winner|won by|winner name|победитель"),
    (Field::Kind, "kind"),
    (Field::Ending, "ending|termination|окончание"),
    (Field::Status, "status|статус"),
    (Field::Side, "colour|color|side|цвет|сторона"),
    (Field::SidesKnown, "sides known"),
];

/// Words that say which player a column is about, and whether they also say who moved first.
const SIDES: [(Side, bool, &str); 4] = [
    (
        Side::First,
        true,
        "first|white|whites|south|w|starter|белые|белых|белыми|белый|первый|первого|юг|начинающий|бастаушы|ақ",
    ),
    (
        Side::Second,
        true,
        "second|black|blacks|north|черные|черных|черными|черный|второй|второго|север|қостаушы|қара",
    ),
    (
        Side::First,
        false,
        "1|a|one|home|winner|winners|а|победителя",
    ),
    (
        Side::Second,
        false,
        "2|b|two|away|opponent|opponents|opp|loser|losers|б|соперник|соперника|противник|противника|проигравший|проигравшего",
    ),
];

/// May stand beside a side without adding to it.
const FILLERS: &str =
    "player|players|p|s|mover|moves|move|игрок|игрока|участник|участника|ход|фигуры";
const ROUND_WORDS: &str = "rd|r|round|rnd|runde|ronde|тур|т|раунд";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading {
    pub field: Field,
    pub side: Option<Side>,
    /// The side is that of the first or second mover.
    pub tells_mover: bool,
    /// Lower is better, between headings of one field. For a round or an opponent, its number.
    pub order: usize,
}

static BY_KEY: LazyLock<HashMap<String, (Field, usize)>> = LazyLock::new(|| {
    let spellings = VOCABULARY.iter().flat_map(|(field, list)| {
        list.split('|')
            .enumerate()
            .map(|(order, text)| (key(text), (*field, order)))
    });
    spellings.collect()
});

/// Lower-case runs of letters and of digits.
pub fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut last = ' ';
    for letter in text.chars().take(200) {
        let starts_word = !last.is_alphanumeric()
            || last.is_numeric() != letter.is_numeric()
            || last.is_lowercase() && letter.is_uppercase();
        let lower = letter
            .to_lowercase()
            .map(|letter| if letter == 'ё' { 'е' } else { letter });
        match words.last_mut() {
            Some(word) if letter.is_alphanumeric() && !starts_word => word.extend(lower),
            _ if letter.is_alphanumeric() || matches!(letter, '№' | '#') => {
                words.push(lower.collect())
            }
            _ => {}
        }
        last = letter;
    }
    words
}

pub fn key(text: &str) -> String {
    words(text).concat()
}

pub fn is_among(word: &str, list: &str) -> bool {
    list.split('|').any(|known| known == word)
}

pub fn read(text: &str) -> Option<Heading> {
    // What follows in brackets is a hint to whoever fills the column in.
    let without_hint = || {
        text.split_once(['(', '['])
            .and_then(|(heading, _)| read_words(&words(heading)))
    };
    read_words(&words(text.strip_suffix(".0").unwrap_or(text))).or_else(without_hint)
}

fn read_words(words: &[String]) -> Option<Heading> {
    let plain = |field, order| Heading {
        field,
        side: None,
        tells_mover: false,
        order,
    };
    if let Some(&(field, order)) = BY_KEY.get(&words.concat()) {
        return Some(plain(field, order));
    }
    let (numbers, others): (Vec<&String>, Vec<&String>) =
        words.iter().partition(|word| word.parse::<u16>().is_ok());
    match (
        numbers
            .iter()
            .filter_map(|number| number.parse().ok())
            .exactly_one(),
        &others[..],
    ) {
        (Ok(number @ 1..), []) => return Some(plain(Field::GridResult, number)),
        (Ok(number @ 1..), [word] | [_, word]) if is_among(word, ROUND_WORDS) => {
            return Some(plain(Field::RoundResult, number));
        }
        _ => {}
    }
    let (place, side, tells_mover) = SIDES.iter().find_map(|(side, tells, list)| {
        Some((
            words.iter().position(|word| is_among(word, list))?,
            *side,
            *tells,
        ))
    })?;
    let rest = words
        .iter()
        .enumerate()
        .filter(|(other, word)| *other != place && !is_among(word, FILLERS));
    let rest: String = rest.map(|(_, word)| word.as_str()).collect();
    let (field, order) = match BY_KEY.get(&rest) {
        None if rest.is_empty() => (Field::Name, 0),
        Some((Field::Result, order)) => (Field::Points, *order),
        Some((Field::Status, order)) => (Field::EntrantStatus, *order),
        found => *found.filter(|(field, _)| field.is_personal())?,
    };
    Some(Heading {
        field,
        side: Some(side),
        tells_mover,
        order,
    })
}

impl Field {
    /// Whether a row with two players has this once for each.
    pub fn is_personal(self) -> bool {
        matches!(
            self,
            Self::Name
                | Self::GivenName
                | Self::Surname
                | Self::Id
                | Self::StartNumber
                | Self::Country
                | Self::Club
                | Self::Rating
                | Self::Points
                | Self::Seeds
                | Self::Category
                | Self::EntrantStatus
                | Self::Adjustment
                | Self::MedalRuling
                | Self::TieOrder
                | Self::FromRound
        )
    }

    /// Whether several columns can hold it at once.
    pub(super) fn can_repeat(self) -> bool {
        use Field::{
            Alias, Bronze, Category, Gold, GridResult, Ignored, Rating, RoundResult, Silver,
        };
        matches!(
            self,
            Ignored | Rating | Alias | Category | Gold | Silver | Bronze | RoundResult | GridResult
        )
    }
}
