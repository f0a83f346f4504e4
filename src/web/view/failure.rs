//! The one place where an error becomes an answer.

use actix_web::http::{StatusCode, header};
use askama::Template;
use serde::Serialize;

use super::page::{Handler, Page};
use crate::app::{Error, Result};
use crate::domain::message::Message;
use crate::message;
use crate::web::http::reply::Reply;
use crate::web::http::request::Presenter;
use crate::web::view::urls;

const RETRY_AFTER_SECONDS: u32 = 5;

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage<'a> {
    page: &'a Page,
    status: u16,
}

/// RFC 9457 problem details.
#[derive(Serialize, utoipa::ToSchema)]
pub struct Problem {
    #[serde(rename = "type")]
    kind: &'static str,
    title: &'static str,
    status: u16,
    /// What went wrong, in the language of `Accept-Language`.
    detail: String,
    /// What would follow from a change that must be confirmed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    consequences: Vec<String>,
}

impl Problem {
    pub const CONTENT_TYPE: &str = "application/problem+json";
}

impl Presenter for Page {
    fn error_reply(&self, error: Error) -> Reply {
        if matches!(error, Error::SignInNeeded) && !self.is_api() && !self.is_answer() {
            return Reply::redirect(self.sign_in_link());
        }
        let Error::Unconfirmed(proposal) = &error else {
            return self.with_error(&error).failure();
        };
        if !self.is_api() {
            return self
                .confirmation(proposal)
                .unwrap_or_else(|error| self.with_error(&error).failure());
        }
        let changes = proposal.consequences.iter();
        let consequences = changes.map(|named| self.language.change(named)).collect();
        let mut page = self.with_error(&error);
        page.problems.push(self.say(message!("api-confirm")));
        page.failure_with(consequences)
    }

    fn refusal(&self, status: StatusCode, reason: Message) -> Reply {
        self.with_problems(status, vec![self.say(reason)]).failure()
    }
}

impl Page {
    /// Answers a form: with `success` if it worked, and otherwise with its page again, saying why not.
    pub fn answer(&self, outcome: Result<()>, success: Reply, form_page: Handler) -> Result<Reply> {
        match outcome {
            Ok(()) => Ok(success),
            Err(error) => form_page(&self.refused(error)?),
        }
    }

    /// This page with the error's messages on it, to show a form again. An error that no form can mend is passed on.
    pub fn refused(&self, error: Error) -> Result<Self> {
        match error {
            Error::NotFound | Error::SignInNeeded | Error::Forbidden | Error::Unconfirmed(_) => {
                Err(error)
            }
            _ => Ok(self.with_error(&error)),
        }
    }

    fn failure(&self) -> Reply {
        self.failure_with(Vec::new())
    }

    fn failure_with(&self, consequences: Vec<String>) -> Reply {
        let reply = if self.is_api() {
            self.problem_details(consequences)
        } else {
            self.html(&ErrorPage {
                page: self,
                status: self.status.as_u16(),
            })
        };
        let reply = reply
            .unwrap_or_else(|_| Reply::new("text/plain; charset=utf-8", self.problems.join("\n")))
            .with_status(self.status)
            .private();
        match self.status {
            StatusCode::UNAUTHORIZED if self.is_api() => {
                reply.with_header(header::WWW_AUTHENTICATE, "Bearer")
            }
            StatusCode::SERVICE_UNAVAILABLE => {
                reply.with_header(header::RETRY_AFTER, RETRY_AFTER_SECONDS)
            }
            _ => reply,
        }
    }

    fn problem_details(&self, consequences: Vec<String>) -> Result<Reply> {
        let problem = Problem {
            kind: "about:blank",
            title: self.status.canonical_reason().unwrap_or_default(),
            status: self.status.as_u16(),
            detail: self.problems.join(" "),
            consequences,
        };
        Ok(Reply::json(&problem)?.with_header(header::CONTENT_TYPE, Problem::CONTENT_TYPE))
    }

    fn with_error(&self, error: &Error) -> Self {
        if let Some(cause) = error.cause() {
            tracing::error!(cause, "request failed");
        }
        let status = match error {
            Error::NotFound => StatusCode::NOT_FOUND,
            Error::SignInNeeded => StatusCode::UNAUTHORIZED,
            Error::Forbidden => StatusCode::FORBIDDEN,
            Error::Invalid(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Error::Conflict(_) | Error::Unconfirmed(_) => StatusCode::CONFLICT,
            Error::TooManyTries => StatusCode::TOO_MANY_REQUESTS,
            Error::TooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Error::Busy => StatusCode::SERVICE_UNAVAILABLE,
            _ if error.is_outage() => StatusCode::SERVICE_UNAVAILABLE,
            Error::Store(_) | Error::Fault(_) => StatusCode::INTERNAL_SERVER_ERROR,
        };
        let problems = error
            .messages()
            .iter()
            .map(|message| self.say(message))
            .collect();
        self.with_problems(status, problems)
    }
}
