//! Pages, the JSON API and translations.

pub mod i18n;
