//! What every game's file needs.

pub(super) use crate::domain::outcome::{Outcome, Side};
pub(super) use crate::domain::rules::choices::{Choices, Number, Switch, Words, words};
pub(super) use crate::domain::rules::engine::{Repetition, Rules, each_pit};
pub(super) use crate::domain::rules::moves::{Move, Refusal, Way};
pub(super) use crate::domain::rules::option::RuleOption;
pub(super) use crate::domain::rules::position::{Cell, EndReason, Position, store};
pub(super) use crate::domain::rules::shape::Shape;
pub(super) use crate::domain::rules::table::Table;
pub(super) use crate::domain::rules::track;
