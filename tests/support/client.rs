//! A browser without JavaScript. Every answer is checked for a server fault and for a missing text.

use std::sync::Mutex;

use itertools::Itertools;
use scraper::{ElementRef, Html, Selector};
use ureq::http::{HeaderMap, Request};

use crate::site::Server;

pub const PASSWORD: &str = "a long enough password";
pub type Form = Vec<(String, String)>;

pub struct Client {
    pub address: String,
    pub headers: Mutex<Vec<(&'static str, String)>>,
    agent: ureq::Agent,
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
    pub body: String,
    /// Where the redirects ended.
    pub path: String,
}

impl Client {
    pub fn visitor(address: &str) -> Self {
        let agent = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None)
            .build()
            .into();
        Self {
            address: address.to_owned(),
            headers: Mutex::default(),
            agent,
        }
    }

    /// Takes up the link that a first start prints.
    pub fn administrator(server: &Server) -> Self {
        Self::joining(
            &server.address,
            &server.printed_after("one-time link: "),
            "Chief",
        )
    }

    pub fn joining(address: &str, link: &str, name: &str) -> Self {
        let client = Self::visitor(address);
        client.accept(link, name, PASSWORD).ok();
        client
    }

    pub fn accept(&self, link: &str, name: &str, password: &str) -> Answer {
        let fields = [("login", name), ("new-password", password)];
        self.post(link_path(link), &fields)
    }

    pub fn sign_in(&self, name: &str, password: &str) -> Answer {
        self.post("/sign-in", &[("login", name), ("password", password)])
    }

    pub fn is_signed_in(&self) -> bool {
        self.get("/account").path == "/account"
    }

    /// Looks at a one-time link without using it up.
    pub fn finds_live(&self, link: &str) -> bool {
        self.get(link_path(link)).status == 200
    }

    #[must_use]
    pub fn with_header(self, name: &'static str, value: &str) -> Self {
        self.headers.lock().unwrap().push((name, value.to_owned()));
        self
    }

    pub fn with_token(address: &str, token: &str) -> Self {
        Self::visitor(address).with_header("authorization", &format!("Bearer {}", token.trim()))
    }

    /// The same person, at another instance.
    pub fn at(&self, address: &str) -> Self {
        Self {
            headers: Mutex::new(self.headers.lock().unwrap().clone()),
            ..Self::visitor(address)
        }
    }

    /// One request, with no redirect followed. `None` if no answer came.
    pub fn try_send(
        &self,
        method: &str,
        path: &str,
        content_type: &str,
        body: &[u8],
    ) -> Option<Answer> {
        let escaped = path.bytes().map(|byte| {
            if byte.is_ascii() {
                char::from(byte).to_string()
            } else {
                format!("%{byte:02X}")
            }
        });
        let request = Request::builder()
            .method(method)
            .uri(self.address.clone() + &escaped.collect::<String>())
            .header("content-type", content_type);
        let request = self
            .headers
            .lock()
            .unwrap()
            .iter()
            .fold(request, |request, (name, value)| {
                request.header(*name, value)
            });
        let sent = if method == "GET" {
            self.agent.run(request.body(()).unwrap())
        } else {
            self.agent.run(request.body(body).unwrap())
        };
        let (head, mut body) = sent.ok()?.into_parts();
        if let Some(cookie) = head
            .headers
            .get("set-cookie")
            .map(|line| line.to_str().unwrap().split(';').next().unwrap())
            .filter(|cookie| cookie.starts_with("arbiter"))
        {
            let mut headers = self.headers.lock().unwrap();
            headers.retain(|(name, _)| *name != "cookie");
            headers.push(("cookie", cookie.to_owned()));
        }
        let bytes = body.with_config().limit(u64::MAX).read_to_vec().ok()?;
        let body = String::from_utf8_lossy(&bytes).into_owned();
        assert_ne!(head.status, 500, "{method} {path}");
        assert_eq!(
            body.split_once('⟦')
                .map(|(_, key)| key.chars().take(40).collect::<String>()),
            None,
            "{path}"
        );
        Some(Answer {
            status: head.status.as_u16(),
            headers: head.headers,
            bytes,
            body,
            path: path.to_owned(),
        })
    }

    pub fn send(&self, method: &str, path: &str, content_type: &str, body: &[u8]) -> Answer {
        let answer = self.try_send(method, path, content_type, body).expect(path);
        match answer.headers.get("location") {
            Some(next) => self.get(next.to_str().unwrap().split('#').next().unwrap()),
            None => answer,
        }
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send("GET", path, "", b"")
    }

    pub fn post(&self, path: &str, fields: &[(impl AsRef<str>, impl AsRef<str>)]) -> Answer {
        self.send(
            "POST",
            path,
            "application/x-www-form-urlencoded",
            encode(fields).as_bytes(),
        )
    }

    pub fn json(&self, method: &str, path: &str, body: &serde_json::Value) -> Answer {
        self.send(
            method,
            path,
            "application/json",
            body.to_string().as_bytes(),
        )
    }

    pub fn upload(&self, path: &str, name: &str, bytes: &[u8]) -> Answer {
        let head = format!(
            "--part\r\nContent-Disposition: form-data; name=\"file\"; filename=\"{name}\"\r\n\r\n"
        );
        self.send(
            "POST",
            path,
            "multipart/form-data; boundary=part",
            &[head.as_bytes(), bytes, b"\r\n--part--\r\n"].concat(),
        )
    }

    /// Sends one of a page's forms, with some of its fields filled in or replaced.
    #[track_caller]
    pub fn submit(&self, page: &Answer, form: &str, typed: &[(&str, &str)]) -> Answer {
        let (action, mut fields) = page.form(form);
        fields.retain(|(name, _)| typed.iter().all(|(other, _)| name != other));
        fields.extend(
            typed
                .iter()
                .map(|(name, value)| (name.to_string(), value.to_string())),
        );
        self.post(&action, &fields)
    }
}

pub fn encode(fields: &[(impl AsRef<str>, impl AsRef<str>)]) -> String {
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs(fields)
        .finish()
}

pub fn link_path(link: &str) -> &str {
    link[link.find("/join/").expect(link)..].trim()
}

fn words(element: ElementRef<'_>) -> String {
    element.text().flat_map(str::split_whitespace).join(" ")
}

impl Answer {
    #[track_caller]
    pub fn ok(self) -> Self {
        self.expect(200, "")
    }

    /// Checks the status, and that the page says something.
    #[track_caller]
    pub fn expect(self, status: u16, text: &str) -> Self {
        let said = self.texts("body").concat();
        assert!(
            self.status == status && said.contains(text),
            "{} gave {}, wanted {status} with “{text}”: {said}",
            self.path,
            self.status
        );
        self
    }

    /// The link or token that the page shows once.
    #[track_caller]
    pub fn secret(self) -> String {
        self.ok().attributes("#secret", "value").remove(0)
    }

    pub fn asks_for_password(&self) -> bool {
        !self.texts("input[type=password]").is_empty()
    }

    pub fn value(&self) -> serde_json::Value {
        serde_json::from_str(&self.body).expect(&self.body)
    }

    fn each<T>(&self, selector: &str, read: impl Fn(ElementRef<'_>) -> T) -> Vec<T> {
        Html::parse_document(&self.body)
            .select(&Selector::parse(selector).unwrap())
            .map(read)
            .collect()
    }

    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.each(selector, words)
    }

    pub fn attributes(&self, selector: &str, name: &str) -> Vec<String> {
        self.each(selector, |element| {
            element.attr(name).unwrap_or_default().to_owned()
        })
    }

    /// Its action, and the fields that a browser would send.
    #[track_caller]
    pub fn form(&self, selector: &str) -> (String, Form) {
        let inside = |element: ElementRef<'_>, selector: &str| {
            element
                .select(&Selector::parse(selector).unwrap())
                .map(|found| {
                    found
                        .attr("value")
                        .map_or_else(|| words(found), str::to_owned)
                })
                .next()
        };
        let field = |field: ElementRef<'_>| {
            let value = match (field.value().name(), field.attr("type")) {
                ("select", _) => inside(field, "[selected]").or_else(|| inside(field, "option"))?,
                ("textarea", _) => field.text().collect(),
                (_, Some("checkbox" | "radio")) => field
                    .attr("checked")
                    .map(|_| field.attr("value").unwrap_or("on").to_owned())?,
                _ => field.attr("value").unwrap_or_default().to_owned(),
            };
            Some((field.attr("name")?.to_owned(), value))
        };
        let fields = Selector::parse("input, select, textarea").unwrap();
        let forms = self.each(selector, |form| {
            let action = form
                .attr("action")
                .unwrap_or(&self.path)
                .split('#')
                .next()
                .unwrap()
                .to_owned();
            (action, form.select(&fields).filter_map(field).collect())
        });
        forms.into_iter().next().unwrap_or_else(|| {
            panic!(
                "{} has no {selector}: {}",
                self.path,
                self.texts("main").concat()
            )
        })
    }
}
